import { useState } from 'react';
import type { ComponentProps, ReactElement } from 'react';
import { readNumber } from '../../files';
import { Field } from './Field';

// Unlike the fields of a card, these take effect with every key: they steer a preview.

type Labelled = Omit<ComponentProps<typeof Field>, 'children'>;

interface LiveNumberProps extends Labelled {
  /** NaN while the text is no number. */
  value: number;
  /** It may be 0 or less, and an empty field is 0. */
  signed?: boolean;
  onChange: (value: number) => void;
}

export function LiveNumber({ value, signed, onChange, ...rest }: LiveNumberProps): ReactElement {
  const [typed, setTyped] = useState('');
  const read = (text: string): number => (signed && !text.trim() ? 0 : (readNumber(text) ?? NaN));
  const shown = Object.is(read(typed), value) ? typed : Number.isNaN(value) ? '' : String(value);

  function set(text: string): void {
    setTyped(text);
    onChange(read(text));
  }

  return (
    <Field {...rest}>
      {(id) => (
        <input
          id={id}
          inputMode={signed ? 'text' : 'decimal'}
          placeholder={signed ? '0' : undefined}
          autoComplete="off"
          value={shown}
          onChange={({ target }) => set(target.value)}
          onKeyDown={({ key }) => {
            if (key === 'ArrowUp' || key === 'ArrowDown')
              set(
                String(
                  Math.max(
                    signed ? -Infinity : 1,
                    Math.round(value || 0) + (key === 'ArrowUp' ? 1 : -1),
                  ),
                ),
              );
          }}
        />
      )}
    </Field>
  );
}

/** A share from 0 to 1. */
export function Slider({
  value,
  onChange,
  label,
  span = 6,
}: Omit<LiveNumberProps, 'signed'>): ReactElement {
  return (
    <Field label={`${label}: ${Math.round(100 * value)}%`} span={span}>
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
    </Field>
  );
}
