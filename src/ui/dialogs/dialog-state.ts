import { create } from 'zustand';

export type DialogName = 'search' | 'keys' | 'calendar' | 'rules' | 'settings';

export const useDialog = create<{ dialog: DialogName | null }>(() => ({ dialog: null }));

export function openDialog(dialog: DialogName): void {
  useDialog.setState({ dialog });
}

export function closeDialog(): void {
  useDialog.setState({ dialog: null });
}
