import { lazy, useState } from 'react';
import type { ComponentType, ReactElement } from 'react';

const everyday: (() => Promise<unknown>)[] = [];

/** A module's component, kept out of the first load. One that is wanted `soon` is fetched once the map is up. */
export function onDemand<Name extends string, Props extends object>(
  load: () => Promise<Record<Name, ComponentType<Props>>>,
  name: Name,
  when?: 'soon',
): ComponentType<Props> {
  let loaded: ComponentType<Props> | null = null;
  const fetch = async (): Promise<{ default: ComponentType<Props> }> => ({
    default: (loaded = (await load())[name]),
  });
  const Lazy = lazy(fetch) as ComponentType<Props>;
  if (when) everyday.push(fetch);
  // `lazy` always suspends once, which React holds on screen for a third of a second.
  return function OnDemand(props: Props): ReactElement {
    const [Component] = useState(() => loaded ?? Lazy);
    return <Component {...props} />;
  };
}

/** A failure is left for the moment when that part is asked for. */
export async function fetchEveryday(): Promise<void> {
  await Promise.allSettled(everyday.map((fetch) => fetch()));
}
