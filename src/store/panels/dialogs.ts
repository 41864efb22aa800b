import { create } from 'zustand';
import type { FileKind } from '../../files';
import { dismissNotice, dismissRefusal } from '../notices';
import { useAppStore } from '../state';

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
  | 'roster-import'
  | 'news'
  | 'papers'
  | 'sheets';

/** Dropped, chosen or pasted files that a dialog is opened to import. */
export interface IncomingFiles {
  kind: Exclude<FileKind, 'campaign' | 'view' | 'result'>;
  files: File[];
}

interface DialogState {
  dialog: DialogName | null;
  incoming?: IncomingFiles;
}

export const useDialog = create<DialogState>(() => ({ dialog: null }));

export function openDialog(dialog: DialogName, incoming?: IncomingFiles): void {
  if (useAppStore.getState().notice?.tone !== 'error') dismissNotice();
  useDialog.setState({ dialog, incoming });
}

export function closeDialog(): void {
  dismissRefusal();
  useDialog.setState({ dialog: null, incoming: undefined });
}
