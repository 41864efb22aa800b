export { readStorageStatus, requestPersistence } from './browser';
export { newId, summaryDate } from './database';
export type { LibraryCard, Snapshot } from './database';
export {
  canWriteDiskFiles,
  chooseDiskFile,
  forgetDiskFile,
  loadDiskFile,
  requestPermission,
  updateDiskFile,
} from './disk';
export type { FileState } from './disk';
export { download } from './download';
export {
  eraseCampaign,
  listCampaigns,
  loadCampaign,
  loadLibraryCard,
  saveCampaign,
  updateLibraryCard,
} from './library';
export type { KnownRevision, StoredCampaign } from './library';
export { cacheApp, cacheAtlas } from './offline';
export { readOpenView, writeOpenView } from './open-view';
export {
  holdPlayersChannel,
  openPlayersChannel,
  openPlayersWindow,
  playersChannelId,
  readPlayersLink,
  whenGmLeaves,
  writePlayersLink,
} from './players-link';
export type { PlayersMessage } from './players-link';
export {
  readOpenCampaign,
  readPreference,
  writeOpenCampaign,
  writePreference,
} from './preferences';
export { mapInSlices, yieldToBrowser } from './slices';
export {
  eraseSnapshot,
  listSnapshots,
  loadSnapshot,
  snapshotsToPrune,
  takeSnapshot,
  transferSnapshots,
} from './snapshots';
export { applyDifference, loadUndoSteps } from './undo-steps';
export type { StoredStep, UndoStacks } from './undo-steps';
