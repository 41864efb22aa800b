import { useDialog } from '../../store';
import type { IncomingFiles } from '../../store';

const NONE: File[] = [];

/** The files that were last dropped or chosen, if they are of this kind. */
export function useIncomingFiles(kind: IncomingFiles['kind']): File[] {
  return useDialog(({ incoming }) => (incoming?.kind === kind ? incoming.files : NONE));
}

/** A campaign name made from a file’s name. */
export function campaignNameFromFile(file: File | undefined): string | undefined {
  return (
    file?.name
      .replace(/\.\w+$/, '')
      .trim()
      .slice(0, 100) || undefined
  );
}
