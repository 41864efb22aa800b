import { Close, Content, Overlay, Portal, Root, Title } from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { Suspense } from 'react';
import type { ComponentType, ReactElement } from 'react';
import type { DialogName } from '../../store';
import { Button } from '../controls/Button';
import { InputAreaContext } from '../controls/use-unsaved-input';
import { leaveDialog, onEscape } from '../escape';
import { WithWholeHistory } from '../history/WithWholeHistory';
import { NoticeCard } from '../over-map/NoticeCard';
import { DialogUndo } from './DialogUndo';
import styles from './DialogFrame.module.css';
import { focusMapIfIdle } from '../focus';

export interface DialogPage {
  title: string;
  Body: ComponentType;
  /** Shortcuts do not work in a dialog, so one that edits the campaign has its own Undo button. */
  hasUndo?: boolean;
  readsHistory?: boolean;
}

function focusMap(event: Event): void {
  event.preventDefault();
  focusMapIfIdle();
}

/** The first button would show its tooltip, so the dialog itself takes the focus. */
function focusDialog(event: Event): void {
  event.preventDefault();
  if (event.currentTarget instanceof HTMLElement) event.currentTarget.focus();
}

export function DialogFrame({
  dialog,
  title,
  Body,
  hasUndo,
  readsHistory,
}: DialogPage & { dialog: DialogName }): ReactElement {
  return (
    <Root open onOpenChange={() => leaveDialog()}>
      <Portal>
        <Overlay className={styles.overlay} />
        <Content
          key={dialog}
          className={styles.dialog}
          data-dialog={dialog}
          aria-describedby={undefined}
          onCloseAutoFocus={focusMap}
          onOpenAutoFocus={focusDialog}
          onEscapeKeyDown={onEscape}
          // A click outside must not discard a half-finished map or import.
          onInteractOutside={(event) =>
            ['new', 'align', 'roster-import', 'orders'].includes(dialog) && event.preventDefault()
          }
        >
          <Title>{title}</Title>
          <div className={styles.body}>
            <Suspense>
              <InputAreaContext value="dialog">
                {readsHistory ? (
                  <WithWholeHistory>
                    <Body />
                  </WithWholeHistory>
                ) : (
                  <Body />
                )}
              </InputAreaContext>
            </Suspense>
          </div>
          <div className={styles.notice}>
            <NoticeCard />
          </div>
          <div className={styles.close}>
            {hasUndo && <DialogUndo />}
            <Close asChild>
              <Button look="quiet" icon={X} aria-label="Close" />
            </Close>
          </div>
        </Content>
      </Portal>
    </Root>
  );
}
