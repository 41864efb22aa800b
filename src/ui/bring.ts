import { isCampaignFile, pictureTypeOf } from '../formats';
import { importCampaign } from '../store';
import { closeDialog, openDialog, useDialog } from './dialogs/dialog-state';

export const PICTURE_FILES = 'image/png,image/jpeg,image/webp';
export const MAP_FILES = '.wxx,.txt,.tmx,.tmj,.tsx,.tsj,.json,.xml';

/** Enough of a file to tell what it is. */
const HEAD_BYTES = 1_000_000;

export function chooseFiles(accept: string, then: (files: File[]) => unknown): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept,
    multiple: accept !== PICTURE_FILES,
  });
  input.addEventListener('change', () => input.files?.length && then([...input.files]));
  input.click();
}

/** Takes whatever the GM has dropped or chosen to where it belongs. */
export async function bringFiles(files: File[]): Promise<void> {
  const [first] = files;
  if (!first) return;
  // A file that cannot be read at all is reported where it is opened.
  const head = new Uint8Array(
    await first
      .slice(0, HEAD_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0)),
  );
  if (isCampaignFile(head)) {
    if (useDialog.getState().dialog === 'new') closeDialog();
    return importCampaign(first);
  }
  const isPicture = pictureTypeOf(head) !== undefined || first.type.startsWith('image/');
  openDialog('new', { as: isPicture ? 'picture' : 'map', files });
}
