import { useId, useState } from 'react';
import type { ComponentProps, KeyboardEvent, ReactElement, ReactNode } from 'react';
import { readNumber } from '../../files';
import { notify } from '../../store';
import styles from './Field.module.css';
import { refuseInput, takeRefusal } from './refusal';
import { useTyping } from './use-typing';

/** Fields in a grid of six columns. */
export function Fields({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.fields}>{children}</div>;
}

interface LabelProps {
  label: string;
  /** How many of the grid’s six columns it takes. */
  span?: 1 | 2 | 3 | 4 | 5 | 6;
}

export function LabelledField({
  label,
  span = 3,
  children,
}: LabelProps & { children: (id: string) => ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className={styles.field} style={{ gridColumn: `span ${span}` }}>
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </div>
  );
}

interface TextProps
  extends
    LabelProps,
    Pick<ComponentProps<'input'>, 'placeholder' | 'autoFocus' | 'inputMode' | 'list'> {
  value: string;
  multiline?: boolean;
  onCommit: (text: string) => void;
}

/** Commits on Enter or on blur, so that an edit is one undo step. Esc discards the typing. */
export function TextField({
  label,
  span,
  value,
  multiline,
  onCommit,
  ...rest
}: TextProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  useTyping(typed !== null);
  const Control = multiline ? 'textarea' : 'input';

  function commit(): void {
    setTyped(null);
    if (typed === null || typed === value) return;
    if (takeRefusal()) notify(null);
    onCommit(typed);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const submits = event.key === 'Enter' && !multiline && !event.nativeEvent.isComposing;
    if (submits) commit();
    if (event.key === 'Escape' && typed !== null) {
      event.preventDefault();
      // Esc commits multiline text, which may be long. Undo can still revert it.
      if (multiline) commit();
      else setTyped(null);
    }
  }

  return (
    <LabelledField label={label} span={span}>
      {(id) => (
        <Control
          {...rest}
          id={id}
          value={typed ?? value}
          data-typing={typed !== null}
          autoComplete="off"
          spellCheck={multiline ?? false}
          onChange={({ target }) => setTyped(target.value)}
          onFocus={({ target }) => rest.autoFocus && target.select()}
          onBlur={commit}
          onKeyDown={onKeyDown}
        />
      )}
    </LabelledField>
  );
}

interface NumberProps extends LabelProps {
  value: number;
  /** Accepts a comma or a point as a thousands separator. */
  whole?: boolean;
  onCommit: (value: number) => void;
}

export function NumberField({ value, whole, onCommit, ...rest }: NumberProps): ReactElement {
  function commit(text: string): void {
    const number = readNumber(whole ? text.replace(/[.,](?=\d{3}(\D|$))/g, '') : text);
    if (number === null) refuseInput(rest.label, `“${text}” cannot be read as a number.`);
    else onCommit(number);
  }
  const shown = String(Math.round(value * 1000) / 1000);
  return (
    <TextField
      {...rest}
      value={shown}
      inputMode={whole ? 'numeric' : 'decimal'}
      onCommit={commit}
    />
  );
}

export type SelectOption<Value> = [value: Value, label: string];

interface SelectProps<Value> extends Pick<ComponentProps<'select'>, 'id' | 'aria-label'> {
  value: Value;
  options: SelectOption<Value>[];
  onChange: (value: Value) => void;
}

export function Select<Value>({
  value,
  options,
  onChange,
  ...rest
}: SelectProps<Value>): ReactElement {
  return (
    <select
      {...rest}
      value={options.findIndex(([each]) => each === value)}
      onChange={({ target }) => {
        const option = options[Number(target.value)];
        if (option) onChange(option[0]);
      }}
    >
      {options.map(([, label], index) => (
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </select>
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

interface CheckboxProps {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ onChange, children, ...rest }: CheckboxProps): ReactElement {
  return (
    <label className={styles.check}>
      <input type="checkbox" {...rest} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
