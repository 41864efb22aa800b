import { useId } from 'react';
import type { ReactElement, ReactNode } from 'react';
import styles from './Field.module.css';

export interface LabelProps {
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
