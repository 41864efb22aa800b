import type { ReactElement, ReactNode } from 'react';
import styles from './PreviewLayout.module.css';

interface PreviewLayoutProps {
  preview: ReactNode;
  /** A short description of the preview. */
  caption?: ReactNode;
  footer: ReactNode;
  children: ReactNode;
}

/** A dialog layout with options on one side and a preview of their result on the other. */
export function PreviewLayout({
  preview,
  caption,
  footer,
  children,
}: PreviewLayoutProps): ReactElement {
  return (
    <div className={styles.layout}>
      <div className={styles.choices}>{children}</div>
      {preview}
      <footer>{footer}</footer>
      <p role="status">{caption}</p>
    </div>
  );
}
