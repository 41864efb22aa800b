export {
  fileNameOf,
  isFromNewerVersion,
  restoreCampaign,
  writeCampaign,
} from './campaign/campaign-file';
export type { Opened } from './campaign/campaign-file';
export { readCampaign } from './campaign/read-campaign';
export { readCommands } from './commands-file';
export { EXPORTS } from './exports';
export type { ExportKind, ExportOptions } from './exports';
export { HEAD_BYTES, kindOf } from './file-kind';
export type { FileKind } from './file-kind';
export { CODE_PAGES } from './parsing/code-pages';
export type { CodePage } from './parsing/code-pages';
export { readDay } from './parsing/dates';
export { FileError } from './parsing/file-error';
export { requireReadableSize } from './parsing/text';
export { readNumber } from './parsing/tidy';
export { PICTURE_LIMITS, readPicture, requirePictureSize } from './picture-file';
export type { PictureFile } from './picture-file';
