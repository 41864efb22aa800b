import type { ComponentProps, ReactElement } from 'react';

export type SelectOption<Value> = [value: Value, label: string];

export interface SelectProps<Value> extends Pick<ComponentProps<'select'>, 'id' | 'aria-label'> {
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
