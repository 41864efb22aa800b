import { Content, Portal, Root, Trigger } from '@radix-ui/react-tooltip';
import { useState } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { onEscape } from '../escape';
import styles from './Tip.module.css';

interface TipProps {
  text: ReactNode;
  children: ReactElement;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
}

export function Tip({ text, children, ...state }: TipProps): ReactElement {
  return (
    <Root disableHoverableContent {...state}>
      <Trigger asChild>{children}</Trigger>
      <Portal>
        <Content
          className={styles.tip}
          sideOffset={5}
          collisionPadding={8}
          onEscapeKeyDown={onEscape}
        >
          {text}
        </Content>
      </Portal>
    </Root>
  );
}

/** A value whose calculation is shown on hover, focus or tap. */
export function Explained({
  sum,
  children,
}: {
  sum: ReactNode;
  children: ReactNode;
}): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <Tip text={sum} open={open} onOpenChange={setOpen}>
      <span
        className={styles.explained}
        tabIndex={0}
        onClick={(event) => {
          event.preventDefault();
          setOpen(true);
        }}
      >
        {children}
      </span>
    </Tip>
  );
}
