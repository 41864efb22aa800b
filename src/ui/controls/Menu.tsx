import {
  Content,
  Item,
  Label,
  Portal,
  Root,
  Separator,
  Trigger,
} from '@radix-ui/react-dropdown-menu';
import type { ReactElement, ReactNode } from 'react';
import type { Action } from '../actions';
import styles from './Menu.module.css';

interface MenuProps {
  trigger: ReactElement;
  onOpen?: () => void;
  children: ReactNode;
}

export function Menu({ trigger, onOpen, children }: MenuProps): ReactElement {
  return (
    <Root modal={false} onOpenChange={(open) => open && onOpen?.()}>
      <Trigger asChild>{trigger}</Trigger>
      <Portal>
        <Content className={styles.menu} align="start" sideOffset={4} collisionPadding={8}>
          {children}
        </Content>
      </Portal>
    </Root>
  );
}

export function MenuItem({
  onSelect,
  children,
}: {
  onSelect: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <Item className={styles.item} onSelect={onSelect}>
      {children}
    </Item>
  );
}

export function ActionItem({ action }: { action: Action }): ReactElement {
  return (
    <MenuItem onSelect={action.run}>
      {action.label}
      {action.keys && <kbd>{action.keys[0]}</kbd>}
    </MenuItem>
  );
}

export function MenuSeparator({ title }: { title?: string }): ReactElement {
  return (
    <>
      <Separator className={styles.separator} />
      {title && <Label className={styles.label}>{title}</Label>}
    </>
  );
}
