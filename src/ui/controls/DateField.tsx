import type { ReactElement } from 'react';
import { readDay } from '../../files';
import { dayText } from '../../rules';
import type { Day } from '../../rules';
import { TypedField } from './TypedField';
import type { FieldProps, Reading } from './TypedField';

interface DateProps extends FieldProps {
  value: Day | null;
  onCommit: (day: Day) => void;
  /** Without this, the field cannot be left empty. */
  onClear?: () => void;
}

/** Accepts a date in any unambiguous format. */
export function DateField({ value, onCommit, onClear, ...rest }: DateProps): ReactElement {
  function read(text: string): Reading<Day | null> {
    if (!text.trim()) return onClear ? { value: null } : { cause: 'must not be empty' };
    const result = readDay(text);
    return 'day' in result ? { value: result.day } : result;
  }
  return (
    <TypedField
      {...rest}
      text={value ? dayText(value) : ''}
      read={read}
      onCommit={(day) => (day ? onCommit(day) : onClear?.())}
    />
  );
}
