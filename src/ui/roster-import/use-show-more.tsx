import { useState } from 'react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../text';
import { Button } from '../controls/Button';

/** The first items of a long list, and a button that shows more until all can be seen. */
export function useShowMore<Item>(items: Item[], first: number): [Item[], ReactNode] {
  const [count, setCount] = useState(first);
  const left = items.length - count;
  const button = left > 0 && (
    <Button onClick={() => setCount(2 * count)}>
      Show {formatNumber(Math.min(count, left))} more{left > count && ` of ${formatNumber(left)}`}
    </Button>
  );
  return [items.slice(0, count), button];
}
