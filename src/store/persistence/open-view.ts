import { writeCampaign } from '../../files';
import { readOpenView, writeOpenView } from '../../storage';
import { pictureOf } from '../display/pictures';
import { mapModeOf } from '../interaction/mode';
import { playerView } from '../interaction/mode-selectors';
import { viewAs } from '../interaction/views';
import { useAppStore } from '../state';
import type { AppState } from '../state';
import { openViewFile } from './imports';

// Players may be watching the screen, so a reload must not drop from a view to the GM's map.

function chosenViewer({ mode }: AppState): string | null {
  const shown = mapModeOf(mode);
  const chosen = shown.kind === 'player-view' ? shown.returnTo : shown;
  return chosen.kind === 'view-as' ? chosen.viewer : null;
}

function remember(state: AppState, before: AppState): void {
  const [viewer, view] = [chosenViewer(state), playerView(state)];
  if (viewer === chosenViewer(before) && view === playerView(before)) return;
  const fits = writeOpenView({ viewer, file: view && writeCampaign(view, pictureOf(view.map)) });
  // Session storage holds a few megabytes, which a scanned map can exceed.
  if (!fits) writeOpenView({ viewer, file: view && writeCampaign(view) });
}

/** Shows the view that this tab had before it was reloaded, and remembers each later one. */
export async function restoreOpenView(): Promise<void> {
  const saved = readOpenView();
  if (saved?.viewer) viewAs(saved.viewer);
  if (saved?.file) await openViewFile(new File([saved.file], 'The view'));
  useAppStore.subscribe(remember);
}
