export { deepCopy, expectChanges, shallowCopy } from './copies';
export { escapeHtml, Html, markup } from './html';
export { freeId, idsOf } from './ids';
export { groupBy, isSameList, reuseIfSame, sortBy, takeLowest } from './lists';
export { memo, once, RecentCache } from './memo';
export { apportion, clamp, maxOf, minOf, modulo, roundHalfUp, sum } from './numbers';
export { applyPatch, patchBetween } from './patches';
export type { Patch } from './patches';
export { normalizeText, pluralize, slugOf, splitList, withoutOverrides } from './text';
