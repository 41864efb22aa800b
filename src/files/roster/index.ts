// Rosters and orders of battle, in and out. The app loads this folder only when it is wanted.

export { CODE_PAGES } from '../parsing/code-pages';
export type { CodePage } from '../parsing/code-pages';
export * from './blank';
export * from './cards';
export { Unreadable } from './cells';
export { readBlock } from './csv';
export { FIELD_NAMES, FIELDS, labelOf, remapped } from './fields';
export type { Field } from './fields';
export * from './muster-roll';
export * from './orbat-out';
export * from './roster';
export type { Finding, Plan } from './rows';
export * from './guard';
export { columnName, headingsIn } from './sheet';
export * from './sides';
export * from './table-out';
