import type { ReactElement, ReactNode } from 'react';
import { readTypedNumber } from '../../files';
import styles from './Field.module.css';
import { LabelledField } from './LabelledField';
import type { LabelProps } from './LabelledField';
import { Select } from './Select';
import type { SelectProps } from './Select';
import { TypedField } from './TypedField';
import type { FieldProps, Reading } from './TypedField';

// The first screen imports these from their own files, which keeps the typed fields out of it.
export { Checkbox } from './Checkbox';
export { Select };
export type { SelectOption } from './Select';

/** Fields in a grid of six columns. */
export function Fields({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.fields}>{children}</div>;
}

interface TextProps extends FieldProps {
  value: string;
  multiline?: boolean;
  onCommit: (text: string) => void;
}

export function TextField({ value, ...rest }: TextProps): ReactElement {
  return <TypedField {...rest} text={value} read={(text) => ({ value: text })} />;
}

interface NumberProps extends FieldProps {
  /** Null shows an empty field. */
  value: number | null;
  /** Refuses a fraction. */
  whole?: boolean;
  /** Offers a touch keyboard that has a minus sign. */
  signed?: boolean;
  onCommit: (value: number) => void;
  /** Without this, the field cannot be left empty. */
  onClear?: () => void;
}

export function NumberField({
  value,
  whole = false,
  signed,
  onCommit,
  onClear,
  ...rest
}: NumberProps): ReactElement {
  const numberIn = (text: string): number | null =>
    readTypedNumber(rest.label.includes('%') ? text.replace(/%\s*$/, '') : text, whole);

  function read(text: string): Reading<number | null> {
    if (!text.trim()) return onClear ? { value: null } : { cause: 'must not be empty' };
    const number = numberIn(text);
    return number === null || (whole && !Number.isInteger(number))
      ? { cause: `must be a ${whole ? 'whole ' : ''}number, not “${text.trim()}”` }
      : { value: number };
  }

  return (
    <TypedField
      {...rest}
      text={value === null ? '' : String(Math.round(value * 1000) / 1000)}
      inputMode={signed ? 'text' : whole ? 'numeric' : 'decimal'}
      read={read}
      step={(text, by) => String(Math.round(numberIn(text) ?? 0) + by)}
      onCommit={(number) => (number === null ? onClear?.() : onCommit(number))}
    />
  );
}

interface SliderProps extends LabelProps {
  value: number;
  onChange: (value: number) => void;
}

/** Sets a fraction from 0 to 1, shown as a percentage. */
export function Slider({ value, onChange, label, span = 6 }: SliderProps): ReactElement {
  return (
    <LabelledField label={`${label}: ${Math.round(100 * value)}%`} span={span}>
      {(id) => (
        <input
          id={id}
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={value}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
      )}
    </LabelledField>
  );
}

export function SelectField<Value>({
  label,
  span,
  ...rest
}: LabelProps & SelectProps<Value>): ReactElement {
  return (
    <LabelledField label={label} span={span}>
      {(id) => <Select id={id} {...rest} />}
    </LabelledField>
  );
}
