import { useState } from 'react';
import type { ComponentProps, ReactElement } from 'react';
import { readNumber } from '../../files';
import { LabelledField } from './Field';

// These fields drive a preview, so they report every keystroke instead of waiting for Enter.

type LabelProps = Omit<ComponentProps<typeof LabelledField>, 'children'>;

interface LiveNumberProps extends LabelProps {
  /** NaN while the text is not a number. */
  value: number;
  /** Allows zero and negative numbers. An empty field then means 0. */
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
    <LabelledField {...rest}>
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
    </LabelledField>
  );
}

/** Sets a fraction from 0 to 1, shown as a percentage. */
export function Slider({
  value,
  onChange,
  label,
  span = 6,
}: Omit<LiveNumberProps, 'signed'>): ReactElement {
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
