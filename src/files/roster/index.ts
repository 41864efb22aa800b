// Reads and writes rosters and orders of battle. The app loads this folder on demand.

export { blankCampaignFor } from './blank-campaign';
export { CardReader } from './card-reader';
export type { CardChange, CardField } from './card-reader';
export { CellError } from './cells';
export { COLUMN_ROLES, remapColumn, roleLabel, roleNamed, rolesOf } from './columns';
export type { ColumnRole } from './columns';
export { readPastedCells } from './csv';
export { escapeCell, unescapeCell } from './escape';
export { blocksImport, findingLines } from './findings';
export { previewImport, importSummary } from './import-preview';
export type { ImportPreview, RowChange } from './import-preview';
export { guessFactionMatches } from './new-factions';
export { ordersCell } from './orders-cell';
export type { EquipmentKind } from './orbat/equipment';
export { writeScenario } from './orbat/write-scenario';
export { planImport, readRoster } from './read-roster';
export type { RosterFile } from './read-roster';
export {
  importMemorySchema,
  likelyHeadingRow,
  recallColumns,
  recallEquipment,
  rememberColumns,
  rememberEquipment,
} from './remembered';
export type { ImportMemory, PlanCorrection } from './remembered';
export type { Finding, ImportPlan } from './rows';
export { columnName, findHeadingRow } from './sheet';
export { writeRosterCsv } from './write-roster';
