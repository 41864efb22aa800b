import { createContext, use, useEffect, useEffectEvent } from 'react';
import { holdUnsavedInput } from '../../store';
import type { InputArea } from '../../store';

export const InputAreaContext = createContext<InputArea>('card');

/**
 * While `isUnsaved`, the top bar says "Editing…" and the browser asks before closing the tab. With
 * a `warning`, the app also asks before closing the card or the dialog.
 */
export function useUnsavedInput(
  isUnsaved: boolean,
  warning: string | null = null,
  onDiscard?: () => void,
): void {
  const area = use(InputAreaContext);
  const discard = useEffectEvent(() => onDiscard?.());
  useEffect(
    () => (isUnsaved ? holdUnsavedInput({ area, warning, discard: () => discard() }) : undefined),
    [isUnsaved, area, warning],
  );
}
