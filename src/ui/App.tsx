import { Provider as TooltipProvider } from '@radix-ui/react-tooltip';
import { useEffect, useLayoutEffect } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { usePreferences, useTable } from '../store';
import styles from './App.module.css';
import { useDialog } from './dialogs/dialog-state';
import { Dialogs } from './dialogs/Dialogs';
import { DropZone } from './DropZone';
import { Inspector } from './inspector/Inspector';
import { Journal } from './journal/Journal';
import { Hints } from './over-map/Hints';
import { MapTools } from './over-map/MapTools';
import { NoticeCard } from './over-map/NoticeCard';
import { OverlayKey } from './over-map/OverlayKey';
import { DiePrompt, RunProgress, Timeline } from './over-map/TimePrompts';
import { ToolPrompt } from './over-map/ToolPrompt';
import { Rescue } from './Rescue';
import { onShortcut } from './shortcuts';
import { TopBar } from './top-bar/TopBar';

export function App({ map }: { map: ReactNode }): ReactElement {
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
        <div className={styles.app}>
          <TopBar />
          <main className={styles.table}>
            {map}
            <MapTools />
            <div className={styles.messages}>
              <ToolPrompt />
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
      </TooltipProvider>
    </Rescue>
  );
}
