import type { ReactElement, ReactNode } from 'react';
import styles from './ListRow.module.css';

interface ListRowProps {
  emblem: ReactNode;
  title: string;
  note: ReactNode;
  end?: ReactNode;
  onClick: () => void;
}

/** A clickable row of a list. */
export function ListRow({ emblem, title, note, end, onClick }: ListRowProps): ReactElement {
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
