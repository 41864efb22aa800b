import type { PictureFile } from '../files';
import type { View } from '../rules';
import { tryWebStorage } from './web-storage';

// The channel between the GM's tab and the players' window. Each tab has its own, which survives a
// reload.

export type PlayersMessage =
  | { say: 'hello' | 'goodbye' | 'who is there' }
  | { say: 'nothing' }
  /** The map and its picture are sent only when they have changed. */
  | { say: 'view'; view: Omit<View, 'map'>; map?: View['map']; picture?: PictureFile };

export interface SavedPlayersLink {
  /** The channel's id. */
  line: string;
  /** The side whose view is shown. */
  viewer: string | null;
  /** The campaign's id in the library. */
  campaign: string;
}

const [KEY, PARAMETER] = ['cantonment:players', 'players'];

export function readPlayersLink(): SavedPlayersLink | null {
  return tryWebStorage(
    () => JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as SavedPlayersLink | null,
  );
}

export function writePlayersLink(link: SavedPlayersLink): void {
  tryWebStorage(() => sessionStorage.setItem(KEY, JSON.stringify(link)));
}

/** Listens on the channel with the id `line`, and returns a function that sends on it. */
export function openPlayersChannel(
  line: string,
  onMessage: (message: PlayersMessage) => void,
): (message: PlayersMessage) => void {
  const channel = new BroadcastChannel(`${KEY}:${line}`);
  channel.addEventListener('message', ({ data }: MessageEvent<PlayersMessage>) => onMessage(data));
  return (message) => channel.postMessage(message);
}

/** `noopener` denies the players' window any access to the GM's page. */
export function openPlayersWindow(line: string): void {
  open(`?${PARAMETER}=${line}`, '_blank', 'noopener,popup,width=1280,height=800');
}

/** The channel id in this page's URL. Null unless this page is a players' window. */
export function playersChannelId(): string | null {
  return new URLSearchParams(location.search).get(PARAMETER);
}
