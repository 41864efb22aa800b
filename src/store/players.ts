import { freeze } from 'immer';
import { create } from 'zustand';
import { viewersOf } from '../rules';
import type { View } from '../rules';
import { connect, newId, openPlayersWindow, readLink, writeLink } from '../storage';
import type { Message } from '../storage';
import { openId } from './slots';
import { pictureOf, rememberPicture } from './pictures';
import { useAppStore } from './table';
import { showHandout, viewNow } from './views';

/** Whose view the players are given, and whether their window is there to show it. */
export const usePlayers = create<{ viewer: string | null; open: boolean }>(() => ({
  viewer: null,
  open: false,
}));

let link: { line: string; send: (message: Message) => void } | null = null;
let sent: { text: string; map: View['map'] | null } = { text: '', map: null };

/** A change that the players cannot see sends nothing, so that not even its moment shows. */
function broadcast(): void {
  const [{ campaign }, { viewer, open }] = [useAppStore.getState(), usePlayers.getState()];
  if (!link || !open) return;
  if (viewer === null || !viewersOf(campaign).includes(viewer)) {
    if (sent.text !== 'nothing') link.send({ say: 'nothing' });
    sent = { text: 'nothing', map: null };
    return;
  }
  const { map, ...view } = viewNow(campaign, viewer);
  const text = JSON.stringify(view);
  const sameMap = map === sent.map || JSON.stringify(map) === JSON.stringify(sent.map);
  if (text !== sent.text || !sameMap)
    link.send({ say: 'view', view, ...(!sameMap && { map, picture: pictureOf(map) }) });
  sent = { text, map };
}

function hear({ say }: Message): void {
  if (say !== 'hello' && say !== 'goodbye') return;
  // Another window may still be open.
  if (say === 'goodbye') link?.send({ say: 'who is there' });
  usePlayers.setState({ open: say === 'hello' });
  sent = { text: '', map: null };
  broadcast();
}

function linkUp(line: string): NonNullable<typeof link> {
  useAppStore.subscribe((now, before) => {
    // Another campaign is not for the players until the GM says so.
    if (now.slot !== before.slot) showPlayers(null);
    else if (now.campaign !== before.campaign) broadcast();
  });
  return { line, send: connect(line, hear) };
}

/** With null, it shows them nothing. `opening` opens their window if it is not there. */
export function showPlayers(viewer: string | null, opening: boolean = viewer !== null): void {
  link ??= linkUp(newId());
  writeLink({ line: link.line, viewer, campaign: openId() });
  usePlayers.setState({ viewer });
  if (opening && !usePlayers.getState().open) openPlayersWindow(link.line);
  broadcast();
}

/** After a reload, the GM's tab finds its players' window again. */
export function resumePlayers(): void {
  const stored = readLink();
  if (!stored) return;
  const isSame = stored.campaign === openId();
  usePlayers.setState({ viewer: isSame ? stored.viewer : null });
  link = linkUp(stored.line);
  link.send({ say: 'who is there' });
}

/** Makes this page a players' window. It opens no campaign, and holds only what it is sent. */
export function followGm(line: string): void {
  let map: View['map'] | undefined;
  const send = connect(line, (message) => {
    if (message.say === 'who is there') send({ say: 'hello' });
    if (message.say === 'nothing') showHandout(null);
    if (message.say !== 'view') return;
    rememberPicture(message.picture);
    map = message.map ?? map;
    if (map) showHandout(freeze({ ...message.view, map }, true));
  });
  send({ say: 'hello' });
  addEventListener('pagehide', () => send({ say: 'goodbye' }));
}
