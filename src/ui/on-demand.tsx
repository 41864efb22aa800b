import { lazy, useState } from 'react';
import type { ComponentType, ReactElement } from 'react';

const prefetches: (() => Promise<unknown>)[] = [];

/**
 * Wraps a module’s component so that it stays out of the first load. With `soon`, the module is
 * prefetched once the map has rendered.
 */
export function onDemand<Name extends string, Props extends object>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
  name: Name,
  when?: 'soon',
): ComponentType<Props> {
  let loaded: ComponentType<Props> | null = null;
  const loadComponent = async (): Promise<{ default: ComponentType<Props> }> => ({
    default: (loaded = (await load())[name]),
  });
  const Lazy = lazy(loadComponent) as ComponentType<Props>;
  if (when) prefetches.push(loadComponent);
  // `lazy` suspends once even for a loaded module, and React then shows the fallback for 300 ms. So
  // a component that has been prefetched is rendered directly.
  return function OnDemand(props: Props): ReactElement {
    const [Component] = useState(() => loaded ?? Lazy);
    return <Component {...props} />;
  };
}

/** Loads the components marked `soon`. A failure is ignored until that component is rendered. */
export async function prefetchComponents(): Promise<void> {
  await Promise.allSettled(prefetches.map((loadComponent) => loadComponent()));
}
