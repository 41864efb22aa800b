import type { ReactElement, ReactNode } from 'react';
import styles from './Field.module.css';
import { takeRefusal } from './refusal';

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
        // A mistyped field must not send the form off with its old value.
        if (!takeRefusal()) onSubmit();
      }}
    >
      {children}
    </form>
  );
}
