import { create } from 'zustand';
import type { FileKind } from '../../files';
import { notify, useAppStore } from '../../store';

export type DialogName =
  | 'search'
  | 'keys'
  | 'calendar'
  | 'rules'
  | 'settings'
  | 'library'
  | 'new'
  | 'align'
  | 'print'
  | 'muster'
  | 'news'
  | 'papers'
  | 'sheets';

/** Files that a dialog is opened with. */
export interface Brought {
  as: Exclude<FileKind, 'campaign' | 'view' | 'result'>;
  files: File[];
}

export const useDialog = create<{ dialog: DialogName | null; brought?: Brought }>(() => ({
  dialog: null,
}));

export function openDialog(dialog: DialogName, brought?: Brought): void {
  if (useAppStore.getState().notice?.tone === 'info') notify(null);
  useDialog.setState({ dialog, brought });
}

export function closeDialog(): void {
  useDialog.setState({ dialog: null, brought: undefined });
}
