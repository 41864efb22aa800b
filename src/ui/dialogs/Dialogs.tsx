import { Close, Content, Overlay, Portal, Root, Title } from '@radix-ui/react-dialog';
import { X } from 'lucide-react';
import { Suspense } from 'react';
import type { ComponentType, ReactElement } from 'react';
import { useDialog } from '../../store';
import type { DialogName } from '../../store';
import { Button } from '../controls/Button';
import { InputAreaContext } from '../controls/use-unsaved-input';
import { leaveDialog, onEscape } from '../escape';
import { onDemand } from '../on-demand';
import { NoticeCard } from '../over-map/NoticeCard';
import { DialogUndo } from './DialogUndo';
import styles from './Dialogs.module.css';
import { focusMapIfIdle } from '../focus';

const DIALOGS: Record<DialogName, { title: string; Body: ComponentType; hasUndo?: boolean }> = {
  search: {
    title: 'Find',
    Body: onDemand(() => import('./SearchPalette'), 'SearchPalette', 'soon'),
  },
  keys: {
    title: 'Keys and gestures',
    Body: onDemand(() => import('./ShortcutList'), 'ShortcutList'),
  },
  library: {
    title: 'Library',
    Body: onDemand(() => import('../library/LibraryPage'), 'LibraryPage'),
  },
  new: {
    title: 'New campaign',
    Body: onDemand(() => import('../new-campaign/NewCampaign'), 'NewCampaign'),
  },
  align: {
    title: 'Lay a picture under the map',
    Body: onDemand(() => import('../picture/AlignPage'), 'AlignPage'),
  },
  print: {
    title: 'Print the map, or save it as a picture',
    Body: onDemand(() => import('../print/PrintMapPage'), 'PrintMapPage'),
  },
  'roster-import': {
    title: 'Import units',
    Body: onDemand(() => import('../roster-import/RosterImportPage'), 'RosterImportPage'),
  },
  papers: {
    title: 'Unit cards and situation report',
    Body: onDemand(() => import('../print/PrintUnitsPage'), 'PrintUnitsPage'),
  },
  news: { title: 'Print the news', Body: onDemand(() => import('../print/NewsPage'), 'NewsPage') },
  sheets: {
    title: 'Sheets for the tabletop',
    Body: onDemand(() => import('../print/BattleSheetsPage'), 'BattleSheetsPage'),
  },
  calendar: {
    title: 'Calendar',
    Body: onDemand(() => import('../time/Calendar'), 'Calendar'),
    hasUndo: true,
  },
  rules: {
    title: 'The rules in force',
    Body: onDemand(() => import('../rules/RulesPage'), 'RulesPage'),
  },
  settings: {
    title: 'House rules and numbers',
    Body: onDemand(() => import('../rules/SettingsPage'), 'SettingsPage'),
    hasUndo: true,
  },
};

function focusMap(event: Event): void {
  event.preventDefault();
  focusMapIfIdle();
}

/** The first button would show its tooltip, so the dialog itself takes the focus. */
function focusDialog(event: Event): void {
  event.preventDefault();
  if (event.currentTarget instanceof HTMLElement) event.currentTarget.focus();
}

export function Dialogs(): ReactElement | null {
  const dialog = useDialog((state) => state.dialog);
  if (!dialog) return null;
  const { title, Body, hasUndo } = DIALOGS[dialog];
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
            ['new', 'align', 'roster-import'].includes(dialog) && event.preventDefault()
          }
        >
          <Title>{title}</Title>
          <div className={styles.body}>
            <Suspense>
              <InputAreaContext value="dialog">
                <Body />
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
