import type { ReactElement, ReactNode } from 'react';
import styles from './Field.module.css';

/** Enter in any of its fields submits it, after that field has committed. */
export function Form({
  onSubmit,
  children,
}: {
  onSubmit: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
