export { escapeHtml, Html, markup } from './html';
export { freeId, idsOf } from './ids';
export { groupBy, lowest, rankBy, sharing } from './lists';
export { memo, Recent } from './memo';
export { apportioned, greatest, least, roundHalfUp, sum } from './numbers';
export { normalizeText, pluralize, slugOf } from './text';
