import { X } from 'lucide-react';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { NO_SELECTION, select } from '../../store';
import { focusAndSelect } from '../focus';
import type { SectionId } from '../focus';
import { Button } from './Button';
import styles from './Card.module.css';

interface CardProps {
  title: string;
  subtitle?: ReactNode;
  emblem?: ReactNode;
  footer?: ReactNode;
  onClose?: () => void;
  children: ReactNode;
}

/** The header, body and footer of a card in the inspector. */
export function InspectorCard({
  title,
  subtitle,
  emblem,
  footer,
  onClose = () => select(NO_SELECTION),
  children,
}: CardProps): ReactElement {
  return (
    <>
      <header className={styles.header}>
        {emblem}
        <div>
          <h2>{title}</h2>
          {subtitle && <p className={styles.muted}>{subtitle}</p>}
        </div>
        <Button look="quiet" icon={X} tip="Close (Esc)" onClick={onClose} />
      </header>
      <div className={styles.body}>{children}</div>
      {footer && <footer className={styles.footer}>{footer}</footer>}
    </>
  );
}

interface SectionProps {
  /** Lets an action open this section with `focusSection`. */
  id?: SectionId;
  title?: string;
  children: ReactNode;
}

export function Section({ id, title, children }: SectionProps): ReactElement {
  return (
    <section className={styles.section} aria-label={title} data-section={id}>
      {title && <h3>{title}</h3>}
      {children}
    </section>
  );
}

interface CalloutProps {
  tone: 'good' | 'warning' | 'danger' | 'accent';
  title: ReactNode;
  children?: ReactNode;
}

export function Callout({ tone, title, children }: CalloutProps): ReactElement {
  return (
    <div className={styles.callout} style={{ color: `var(--${tone})` }}>
      <strong>{title}</strong>
      {children && <div>{children}</div>}
    </div>
  );
}

export function Muted({ children }: { children: ReactNode }): ReactElement {
  return <p className={styles.muted}>{children}</p>;
}

/** Scrolls a section into view once it has opened, and gives the focus to its form, if any. */
function showOnceOpen({ currentTarget: { parentElement: details } }: MouseEvent): void {
  requestAnimationFrame(() => {
    focusAndSelect(details?.querySelector('form input'));
    details?.scrollIntoView({ block: 'nearest' });
  });
}

interface CollapsibleSectionProps extends SectionProps {
  title: string;
  /** Shown beside the title, also while the section is collapsed. */
  summary: string;
  open?: boolean;
}

export function CollapsibleSection({
  id,
  title,
  summary,
  open,
  children,
}: CollapsibleSectionProps): ReactElement {
  return (
    <section className={styles.section} aria-label={title} data-section={id}>
      <details className={styles.fold} open={open}>
        <summary onClick={showOnceOpen}>
          <h3>{title}</h3> <span title={summary}>{summary}</span>
        </summary>
        <div>{children}</div>
      </details>
    </section>
  );
}
