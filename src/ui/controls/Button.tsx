import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import styles from './Button.module.css';
import { Tip } from './Tip';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
  /** The tooltip. It is also the accessible name of a button that has only an icon. */
  tip?: string;
}

export function Button({
  look = 'plain',
  icon: Icon,
  tip,
  children,
  ...rest
}: ButtonProps): ReactElement {
  const button = (
    <button
      type="button"
      className={styles.button}
      data-look={look}
      aria-label={children ? undefined : tip}
      {...rest}
    >
      {Icon && <Icon size={16} aria-hidden />}
      {children && <span>{children}</span>}
    </button>
  );
  return tip ? <Tip text={tip}>{button}</Tip> : button;
}

export function Buttons({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.buttons}>{children}</div>;
}
