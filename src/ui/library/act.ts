import { createContext } from 'react';

/** Runs a change to the library, shows the error if it fails, and then reloads the library page. */
export type Act = (work: () => Promise<unknown>) => void;

export const Acting = createContext<Act>(() => undefined);
