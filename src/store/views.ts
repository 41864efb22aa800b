import { sameHex } from '../hex';
import { memo } from '../util';
import { viewersOf, viewFor } from '../rules';
import type { Campaign, View } from '../rules';
import { centreOnTheAction, keepInView } from './camera';
import { SELECT, useAppStore } from './table';
import type { AppState } from './table';
import { backToToday, onView } from './timeline';

const viewsOf = memo<Campaign, Map<string, View>>(() => new Map());

export function viewNow(campaign: Campaign, viewer: string): View {
  const view = viewsOf(campaign).get(viewer) ?? viewFor(campaign, viewer);
  viewsOf(campaign).set(viewer, view);
  return view;
}

/** Whose eyes the GM is looking through, unless that side is gone. */
export function viewerOnShow(table: AppState): string | null {
  return table.viewer !== null && viewersOf(onView(table)).includes(table.viewer)
    ? table.viewer
    : null;
}

/** What the map shows in place of the whole campaign, if anything. */
export function viewOnShow(table: AppState): View | null {
  const viewer = viewerOnShow(table);
  return table.handout ?? (viewer === null ? null : viewNow(onView(table), viewer));
}

/** With null, the GM sees everything again. */
export function viewAs(viewer: string | null): void {
  backToToday();
  useAppStore.setState({ viewer, picked: null, tool: SELECT });
}

/** Each faction in turn, the party, and then the GM again. */
export function viewAsNext(): void {
  const table = useAppStore.getState();
  const viewers = viewersOf(table.campaign);
  viewAs(viewers[viewers.indexOf(viewerOnShow(table) ?? '') + 1] ?? null);
}

/** Shows a view that comes from a file or from the GM's window. */
export function showHandout(handout: View | null): void {
  const before = useAppStore.getState().handout;
  const isAnother = before?.viewer.name !== handout?.viewer.name || before?.name !== handout?.name;
  useAppStore.setState({ handout, ...(isAnother && { picked: null, cursor: null, tool: SELECT }) });
  if (isAnother) centreOnTheAction();
  else if (handout?.party && !sameHex(handout.party.at, before?.party?.at))
    keepInView(handout.party.at);
}
