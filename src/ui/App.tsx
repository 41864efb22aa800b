import { Provider as TooltipProvider } from '@radix-ui/react-tooltip';
import { lazy, Suspense, useEffect, useLayoutEffect } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { usePreferences, useTable } from '../store';
import type { SheetPainter } from '../store';
import styles from './App.module.css';
import { onPaste } from './bring';
import { useDialog } from './dialogs/dialog-state';
import { Dialogs } from './dialogs/Dialogs';
import { useDock } from './dock';
import { DropZone } from './DropZone';
import { Inspector } from './inspector/Inspector';
import { Journal } from './journal/Journal';
import { FirstSteps } from './over-map/FirstSteps';
import { Hints } from './over-map/Hints';
import { MapTools } from './over-map/MapTools';
import { NoticeCard } from './over-map/NoticeCard';
import { OverlayKey } from './over-map/OverlayKey';
import { DiePrompt, RunProgress, Timeline } from './over-map/TimePrompts';
import { ToolPrompt } from './over-map/ToolPrompt';
import { Tray } from './over-map/Tray';
import { PaintSheet } from './paint-sheet';
import { Rescue } from './Rescue';
import { onShortcut } from './shortcuts';
import { TopBar } from './top-bar/TopBar';

const Roster = lazy(async () => ({ default: (await import('./roster/Roster')).Roster }));

export function App({
  map,
  paintSheet,
}: {
  map: ReactNode;
  paintSheet: SheetPainter;
}): ReactElement {
  const theme = usePreferences((preferences) => preferences.theme);
  const name = useTable(({ campaign }) => campaign.name);
  const dialog = useDialog((state) => state.dialog);

  const roster = useDock((dock) => dock.roster);

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.title = `${name} · Cantonment`;
  }, [theme, name]);

  useEffect(() => {
    const stop = new AbortController();
    addEventListener('keydown', onShortcut, stop);
    addEventListener('paste', onPaste, stop);
    return () => stop.abort();
  }, []);

  return (
    <Rescue>
      <TooltipProvider delayDuration={250}>
        <PaintSheet value={paintSheet}>
          <div className={styles.app}>
            <TopBar />
            <main className={styles.table}>
              {map}
              <MapTools />
              <div className={styles.messages}>
                <ToolPrompt />
                <FirstSteps />
                <RunProgress />
                <Timeline />
                <DiePrompt />
                {!dialog && <NoticeCard />}
              </div>
              <OverlayKey />
              <Hints />
              <Tray />
            </main>
            <Inspector />
            {roster ? (
              <Suspense fallback={<Journal />}>
                <Roster />
              </Suspense>
            ) : (
              <Journal />
            )}
          </div>
          <DropZone />
          <Dialogs />
        </PaintSheet>
      </TooltipProvider>
    </Rescue>
  );
}
