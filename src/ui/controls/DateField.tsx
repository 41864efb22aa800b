import type { ComponentProps, ReactElement } from 'react';
import { capitalize } from '../../text';
import { readDay } from '../../files';
import { dayText } from '../../rules';
import type { Day } from '../../rules';
import { TextField } from './Field';
import { refuseInput } from './refusal';

interface DateProps extends Pick<
  ComponentProps<typeof TextField>,
  'label' | 'span' | 'placeholder'
> {
  value: Day | null;
  onCommit: (day: Day) => void;
  onClear?: () => void;
}

/** Accepts a date in any unambiguous format. */
export function DateField({ value, onCommit, onClear, ...rest }: DateProps): ReactElement {
  function commit(text: string): void {
    if (!text.trim()) return onClear?.();
    const read = readDay(text);
    if ('day' in read) onCommit(read.day);
    else refuseInput(rest.label, `${capitalize(read.cause.replace(/^must/, 'it must'))}.`);
  }
  return <TextField {...rest} value={value ? dayText(value) : ''} onCommit={commit} />;
}
