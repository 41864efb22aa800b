import type { ReactElement, ReactNode } from 'react';
import styles from './Row.module.css';

interface RowProps {
  emblem: ReactNode;
  title: string;
  note: ReactNode;
  end?: ReactNode;
  onClick: () => void;
}

/** A clickable row of a list. */
export function Row({ emblem, title, note, end, onClick }: RowProps): ReactElement {
  return (
    <button type="button" className={styles.row} onClick={onClick}>
      {emblem}
      <span className={styles.text}>
        <strong>{title}</strong>
        <small>{note}</small>
      </span>
      {end}
    </button>
  );
}
