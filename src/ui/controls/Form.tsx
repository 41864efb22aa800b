import type { ReactElement, ReactNode } from 'react';
import styles from './Field.module.css';
import { takeRefusal } from './refusal';

/** Enter in any field commits that field, and then submits the form. */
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
        // If a field has just refused its text, submitting would use that field’s old value.
        if (!takeRefusal()) onSubmit();
      }}
    >
      {children}
    </form>
  );
}
