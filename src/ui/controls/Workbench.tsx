import type { ReactElement, ReactNode } from 'react';
import styles from './Workbench.module.css';

interface WorkbenchProps {
  stage: ReactNode;
  /** A short description of the preview. */
  caption?: ReactNode;
  footer: ReactNode;
  children: ReactNode;
}

/** A dialog layout with options on one side and a preview of their result on the other. */
export function Workbench({ stage, caption, footer, children }: WorkbenchProps): ReactElement {
  return (
    <div className={styles.layout}>
      <div className={styles.choices}>{children}</div>
      {stage}
      <footer>{footer}</footer>
      <p role="status">{caption}</p>
    </div>
  );
}
