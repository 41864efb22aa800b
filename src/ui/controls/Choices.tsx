import type { ReactElement, ReactNode } from 'react';
import styles from './Choices.module.css';

export interface Choice<Value> {
  value: Value;
  label: string;
  sign?: ReactNode;
  note?: ReactNode;
}

interface ChoicesProps<Value> {
  label: string;
  value: Value;
  choices: Choice<Value>[];
  /**
   * `tabs` and `tiles` are laid out in a row, tiles with their icons on top; `list` in a column.
   */
  look: 'tabs' | 'tiles' | 'list';
  onChange: (value: Value) => void;
}

/** A group of toggle buttons, one of which is selected. */
export function Choices<Value>({
  label,
  value,
  choices,
  look,
  onChange,
}: ChoicesProps<Value>): ReactElement {
  return (
    <div role="group" aria-label={label} className={styles[look]}>
      {choices.map((choice, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
        >
          {choice.sign}
          <span>{choice.label}</span> {choice.note && <small>{choice.note}</small>}
        </button>
      ))}
    </div>
  );
}
