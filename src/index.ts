// What a script may import from the package. Each of these is a promise to every later release.

export { execute, newCampaign, strengthOf, viewFor } from './rules';
export type {
  Campaign,
  Command,
  Faction,
  JournalEntry as Entry,
  Outcome,
  Town,
  Unit,
  View,
} from './rules';
export type { Hex } from './hex';
export { entryText } from './text';
export { FileError, readCampaign, writeCampaign } from './files';
export { oddsReport, statusOf } from './reports';
export type { OddsReport, Status } from './reports';
export type { Opened } from './files';
