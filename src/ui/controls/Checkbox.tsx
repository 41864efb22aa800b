import type { ReactElement, ReactNode } from 'react';
import styles from './Field.module.css';

interface CheckboxProps {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ onChange, children, ...rest }: CheckboxProps): ReactElement {
  return (
    <label className={styles.check}>
      <input type="checkbox" {...rest} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
