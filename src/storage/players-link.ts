import type { PictureFile } from '../files';
import type { View } from '../rules';

// The line between the GM's tab and the players' window. Each tab has its own, which outlives a reload.

export type Message =
  | { say: 'hello' | 'goodbye' | 'who is there' }
  | { say: 'nothing' }
  /** The map and its picture come only when they have changed. */
  | { say: 'view'; view: Omit<View, 'map'>; map?: View['map']; picture?: PictureFile };

export interface Link {
  line: string;
  /** Whose view is shown, and of which campaign in the library. */
  viewer: string | null;
  campaign: string;
}

const [KEY, PARAMETER] = ['cantonment:players', 'players'];

export function readLink(): Link | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Link | null;
  } catch {
    return null;
  }
}

export function writeLink(link: Link): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(link));
  } catch {
    // It then holds until the page is reloaded.
  }
}

export function connect(
  line: string,
  hear: (message: Message) => void,
): (message: Message) => void {
  const channel = new BroadcastChannel(`${KEY}:${line}`);
  channel.addEventListener('message', ({ data }: MessageEvent<Message>) => hear(data));
  return (message) => channel.postMessage(message);
}

/** With no opener, it has no way back into the GM's page. */
export function openPlayersWindow(line: string): void {
  open(`?${PARAMETER}=${line}`, '_blank', 'noopener,popup,width=1280,height=800');
}

/** Null unless this page is a players' window. */
export function lineOfThisWindow(): string | null {
  return new URLSearchParams(location.search).get(PARAMETER);
}
