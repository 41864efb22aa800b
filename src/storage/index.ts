export { askToPersist, prepareForOffline, tenureNow } from './browser';
export { newId } from './database';
export type { LibraryCard, Snapshot } from './database';
export {
  askLeave,
  canKeepFiles,
  chooseDiskFile,
  diskFileOf,
  forgetDiskFile,
  updateDiskFile,
} from './disk';
export type { FileState } from './disk';
export { download } from './download';
export {
  cardOf,
  eraseCampaign,
  listCampaigns,
  loadCampaign,
  markCard,
  saveCampaign,
} from './library';
export type { Seen, Stored } from './library';
export { connect, lineOfThisWindow, openPlayersWindow, readLink, writeLink } from './players-link';
export type { Message } from './players-link';
export {
  readOpenCampaign,
  readPreference,
  writeOpenCampaign,
  writePreference,
} from './preferences';
export {
  eraseSnapshot,
  handOverSnapshots,
  listSnapshots,
  loadSnapshot,
  surplusOf,
  takeSnapshot,
} from './snapshots';
