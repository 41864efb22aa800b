import { tryWebStorage } from './web-storage';

/** The view that this tab shows in place of the GM's map, kept so that a reload shows it again. */
export interface OpenView {
  /** The side chosen in View as. */
  viewer: string | null;
  /** The text of an opened view file. */
  file: string | null;
}

const KEY = 'cantonment:view';

export function readOpenView(): OpenView | null {
  return tryWebStorage(() => JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as OpenView | null);
}

/** Returns false if it is too large, or if storage is blocked. */
export function writeOpenView(view: OpenView): boolean {
  return tryWebStorage(() => sessionStorage.setItem(KEY, JSON.stringify(view))) !== null;
}
