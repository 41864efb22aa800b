import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Form } from './Form';
import styles from './PreviewLayout.module.css';

interface PreviewLayoutProps {
  preview: ReactNode;
  /** A short description of the preview. */
  caption?: ReactNode;
  /** Options that few need. On a phone they follow the preview, so that it stays in sight. */
  details?: ReactNode;
  footer: ReactNode;
  /** Makes the options a form, whose submit button is in the footer. */
  form?: Omit<ComponentProps<typeof Form>, 'children'>;
  children: ReactNode;
}

/** A dialog layout with options on one side and a preview of their result on the other. */
export function PreviewLayout({
  preview,
  caption,
  details,
  footer,
  form,
  children,
}: PreviewLayoutProps): ReactElement {
  const parts = (
    <>
      <div className={styles.choices}>
        {children}
        {details && <div className={styles.details}>{details}</div>}
      </div>
      {preview}
      <footer>{footer}</footer>
      <p role="status">{caption}</p>
    </>
  );
  return form ? (
    <Form {...form} className={styles.layout}>
      {parts}
    </Form>
  ) : (
    <div className={styles.layout}>{parts}</div>
  );
}
