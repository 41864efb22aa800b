import { useEffect, useState } from 'react';
import { errorLines } from '../../store';

export interface AsyncResult<Value> {
  /** The latest result. While `busy`, it is the result of an earlier request. */
  value: Value | null;
  problems: string[];
  busy: boolean;
}

/**
 * Calls `request` once it has stayed the same function for `delay` ms. A result is ignored if
 * `request` has changed in the meantime.
 */
export function useAsyncResult<Value>(
  request: (() => Promise<Value>) | null,
  delay: number = 0,
): AsyncResult<Value> {
  const [last, setLast] = useState<{ request: typeof request } & Omit<AsyncResult<Value>, 'busy'>>({
    request: null,
    value: null,
    problems: [],
  });
  const settled = last.request === request;
  useEffect(() => {
    if (!request || settled) return undefined;
    let current = true;
    const timer = setTimeout(() => {
      request().then(
        (value) => current && setLast({ request, value, problems: [] }),
        (error: unknown) =>
          current && setLast({ request, value: null, problems: errorLines(error) }),
      );
    }, delay);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [request, settled, delay]);
  if (!request) return { value: null, problems: [], busy: false };
  return {
    value: last.value,
    problems: last.request === request ? last.problems : [],
    busy: last.request !== request,
  };
}
