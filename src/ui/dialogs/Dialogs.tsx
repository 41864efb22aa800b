import { Content, Overlay, Portal, Root, Title } from '@radix-ui/react-dialog';
import type { ReactElement } from 'react';
import { closeDialog } from './dialog-state';
import type { DialogName } from './dialog-state';
import styles from './Dialogs.module.css';
import { Keys } from './Keys';
import { Search } from './Search';

const DIALOGS: Record<DialogName, { title: string; Body: () => ReactElement }> = {
  search: { title: 'Find', Body: Search },
  keys: { title: 'Keys and gestures', Body: Keys },
};

function focusMap(event: Event): void {
  event.preventDefault();
  document.querySelector<HTMLElement>('[role=application]')?.focus();
}

export default function Dialogs({ dialog }: { dialog: DialogName }): ReactElement {
  const { title, Body } = DIALOGS[dialog];
  return (
    <Root open onOpenChange={closeDialog}>
      <Portal>
        <Overlay className={styles.overlay} />
        <Content
          className={styles.dialog}
          data-dialog={dialog}
          aria-describedby={undefined}
          onCloseAutoFocus={focusMap}
        >
          <Title>{title}</Title>
          <Body />
        </Content>
      </Portal>
    </Root>
  );
}
