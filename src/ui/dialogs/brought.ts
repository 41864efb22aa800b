import { useDialog } from '../../store';
import type { Brought } from '../../store';

const NONE: File[] = [];

/** The files that were last dropped or chosen, if they are of this kind. */
export function useBrought(kind: Brought['as']): File[] {
  return useDialog(({ brought }) => (brought?.as === kind ? brought.files : NONE));
}

/** A campaign name made from a file’s name. */
export function stemOf(file: File | undefined): string | undefined {
  return (
    file?.name
      .replace(/\.\w+$/, '')
      .trim()
      .slice(0, 100) || undefined
  );
}
