import { Provider as TooltipProvider } from '@radix-ui/react-tooltip';
import { lazy, Suspense, useEffect, useLayoutEffect } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { usePreferences, useTable } from '../store';
import styles from './App.module.css';
import { useDialog } from './dialogs/dialog-state';
import { DropZone } from './DropZone';
import { Inspector } from './inspector/Inspector';
import { Journal } from './journal/Journal';
import { Hints } from './over-map/Hints';
import { MapTools } from './over-map/MapTools';
import { NoticeCard } from './over-map/NoticeCard';
import { ToolPrompt } from './over-map/ToolPrompt';
import { Rescue } from './Rescue';
import { onShortcut } from './shortcuts';
import { TopBar } from './top-bar/TopBar';

const Dialogs = lazy(() => import('./dialogs/Dialogs'));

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
              <NoticeCard />
            </div>
            <Hints />
          </main>
          <Inspector />
          <Journal />
        </div>
        <DropZone />
        <Suspense>{dialog && <Dialogs dialog={dialog} />}</Suspense>
      </TooltipProvider>
    </Rescue>
  );
}
