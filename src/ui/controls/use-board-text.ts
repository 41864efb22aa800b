import { useEffect, useState } from 'react';
import { SYSTEMS } from '../../rules';
import type { BoardWords } from '../../rules';

let loaded = new Map<string, BoardWords>();

async function load(): Promise<Map<string, BoardWords>> {
  const boards = Object.entries(SYSTEMS).flatMap(([system, { board }]) =>
    board ? [{ system, board }] : [],
  );
  return (loaded = new Map(
    await Promise.all(
      boards.map(async ({ system, board }) => [system, await board.words()] as const),
    ),
  ));
}

/** The on-screen text of each battle system that has a board. It is empty until loaded. */
export function useBoardText(): Map<string, BoardWords> {
  const [words, setWords] = useState(loaded);
  useEffect(() => {
    if (words.size === 0) load().then(setWords, () => undefined);
  }, [words]);
  return words;
}
