export * from './browser';
export { newId } from './database';
export type { Cover, DiskFile, LibraryCard, Snapshot } from './database';
export * from './disk';
export * from './download';
export * from './library';
export * from './players-link';
export * from './preferences';
export * from './snapshots';
