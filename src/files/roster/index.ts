// Reads and writes rosters and orders of battle. The app loads this folder on demand.

export { blankFor } from './blank';
export { CardReader } from './cards';
export type { CardChange, CardField } from './cards';
export { Unreadable } from './cells';
export { readBlock } from './csv';
export { FIELD_NAMES, FIELDS, labelOf, remapped } from './fields';
export type { Field } from './fields';
export { guarded, unguarded } from './guard';
export { findingText, musterRollOf, rollText } from './muster-roll';
export type { Muster, MusterRoll } from './muster-roll';
export { orbatScenario } from './orbat-out';
export { planOf, readRoster } from './roster';
export type { Roster } from './roster';
export type { Finding, Plan } from './rows';
export { columnName, headingsIn } from './sheet';
export { withSides } from './sides';
export { rosterCsv } from './table-out';
