import { createContext } from 'react';

/** Does something to the library, shows why if it fails, and has the page read the library again. */
export type Act = (work: () => Promise<unknown>) => void;

export const Acting = createContext<Act>(() => undefined);
