// What a script may import from the package. Each of these is a promise to every later release.

export { execute, newCampaign, strengthOf, viewFor } from './rules';
export type { Campaign, Command, Entry, Faction, Outcome, Town, Unit, View } from './rules';
export type { Hex } from './hex';
export { entryText, FileError, oddsReport, readCampaign, statusOf, writeCampaign } from './formats';
export type { OddsReport, Opened, Status } from './formats';
