import { useEffect, useState } from 'react';
import { causesOf } from '../../store';

export interface Answer<Value> {
  /** The last that came. While `busy`, it answers an earlier question. */
  value: Value | null;
  problems: string[];
  busy: boolean;
}

/** Asks once the question has stood for `delay` ms, and drops the answer if it has changed since. */
export function useAnswer<Value>(
  ask: (() => Promise<Value>) | null,
  delay: number = 0,
): Answer<Value> {
  const [last, setLast] = useState<{ ask: typeof ask } & Omit<Answer<Value>, 'busy'>>({
    ask: null,
    value: null,
    problems: [],
  });
  const answered = last.ask === ask;
  useEffect(() => {
    if (!ask || answered) return undefined;
    let current = true;
    const timer = setTimeout(() => {
      ask().then(
        (value) => current && setLast({ ask, value, problems: [] }),
        (error: unknown) => current && setLast({ ask, value: null, problems: causesOf(error) }),
      );
    }, delay);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [ask, answered, delay]);
  if (!ask) return { value: null, problems: [], busy: false };
  return {
    value: last.value,
    problems: last.ask === ask ? last.problems : [],
    busy: last.ask !== ask,
  };
}
