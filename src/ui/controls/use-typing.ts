import { useEffect } from 'react';
import { setTyping } from '../../store';

/** While a field holds text that is not yet in the campaign, the top bar must not say "Saved". */
export function useTyping(typing: boolean): void {
  useEffect(() => {
    if (!typing) return undefined;
    setTyping(true);
    return () => setTyping(false);
  }, [typing]);
}
