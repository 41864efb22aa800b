export { escapeHtml, Html, markup } from './html';
export {
  apportioned,
  freeId,
  greatest,
  groupBy,
  idsOf,
  least,
  lowest,
  pluralize,
  rankBy,
  roundHalfUp,
  sharing,
  sum,
} from './lists';
export { memo, Recent } from './memo';
export { normalizeText, slugOf } from './normalize-text';
