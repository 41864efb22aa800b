import { useEffect } from 'react';
import { useTable } from '../../store';

/** While a field holds text that is not yet in the campaign, the top bar must not say "Saved". */
export function useTyping(typing: boolean): void {
  useEffect(() => {
    if (!typing) return undefined;
    useTable.setState({ typing: true });
    return () => useTable.setState({ typing: false });
  }, [typing]);
}
