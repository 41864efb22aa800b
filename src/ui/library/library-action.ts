import { createContext } from 'react';

/** Runs a change to the library, shows the error if it fails, and then reloads the library page. */
export type RunLibraryAction = (work: () => Promise<unknown>) => void;

export const LibraryActionContext = createContext<RunLibraryAction>(() => undefined);
