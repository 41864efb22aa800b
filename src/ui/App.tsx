import { Provider as TooltipProvider } from '@radix-ui/react-tooltip';
import { useEffect, useLayoutEffect } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { usePreferences, useTable } from '../store';
import type { SheetPainter } from '../store';
import styles from './App.module.css';
import { useDialog } from './dialogs/dialog-state';
import { Dialogs } from './dialogs/Dialogs';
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
import { PaintSheet } from './paint-sheet';
import { Rescue } from './Rescue';
import { onShortcut } from './shortcuts';
import { TopBar } from './top-bar/TopBar';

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

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.title = `${name} · Cantonment`;
  }, [theme, name]);

  useEffect(() => {
    addEventListener('keydown', onShortcut);
    return () => removeEventListener('keydown', onShortcut);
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
            </main>
            <Inspector />
            <Journal />
          </div>
          <DropZone />
          <Dialogs />
        </PaintSheet>
      </TooltipProvider>
    </Rescue>
  );
}
