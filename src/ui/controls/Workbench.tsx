import type { ReactElement, ReactNode } from 'react';
import styles from './Workbench.module.css';

interface WorkbenchProps {
  stage: ReactNode;
  /** What the stage shows, in a few words. */
  caption?: ReactNode;
  footer: ReactNode;
  children: ReactNode;
}

/** A dialog's page with its choices on one side, and what comes of them on the other. */
export function Workbench({ stage, caption, footer, children }: WorkbenchProps): ReactElement {
  return (
    <div className={styles.bench}>
      <div className={styles.choices}>{children}</div>
      {stage}
      <footer>{footer}</footer>
      <p role="status">{caption}</p>
    </div>
  );
}
