import { changeDraft, useAppStore } from '../../store';

/** The values of a form that has not been submitted. */
export interface Draft<Values> {
  values: Values;
  /** Whether any value differs from its default. */
  isChanged: boolean;
  change: (set: Partial<Values>) => void;
  reset: () => void;
}

/**
 * Holds only what the GM has set, so every other value follows `defaults` as the campaign changes.
 * It is kept in the store under `id`, so a form that is closed by something else, such as a run of
 * time, comes back as he left it.
 */
export function useDraft<Values extends object>(id: string, defaults: Values): Draft<Values> {
  const key = useAppStore(({ slot }) => `${slot} ${id}`);
  const changes = useAppStore(({ drafts }) => drafts[key]);
  const values = { ...defaults, ...changes };
  return {
    values,
    isChanged: !!changes && JSON.stringify(values) !== JSON.stringify(defaults),
    change: (set) => changeDraft(key, set),
    reset: () => changeDraft(key, null),
  };
}
