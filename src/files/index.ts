export {
  fileNameOf,
  isFromNewerVersion,
  piecesOfCampaign,
  restoreCampaign,
  safeFileName,
  writeCampaign,
} from './campaign/campaign-file';
export type { Opened } from './campaign/campaign-file';
export { readCampaign } from './campaign/read-campaign';
export { readCommands } from './commands-file';
export { EXPORTS } from './exports';
export type { ExportKind, ExportOptions } from './exports';
export {
  asciiStart,
  hasRosterHeadings,
  looksLikeOrders,
  detectFileKind,
  HEAD_BYTES,
} from './file-kind';
export type { FileKind } from './file-kind';
export { CODE_PAGES } from './parsing/code-pages';
export type { CodePage } from './parsing/code-pages';
export { FileError } from './parsing/file-error';
export { readNumber } from './parsing/lenient-check';
export { decodeText, MAX_CAMPAIGN_MB, requireReadableSize } from './parsing/text';
export { readTypedNumber } from './parsing/typed-numbers';
export { PICTURE_LIMITS, readPicture, requirePictureSize } from './picture-file';
export type { PictureFile } from './picture-file';
