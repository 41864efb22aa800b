export {
  chainAlong,
  chainThrough,
  clipChains,
  linkKey,
  linkKeysOf,
  pointsAlong,
  splitChain,
  withoutSharedLinks,
} from './chains';
export {
  directionsAlong,
  directionsOnGrid,
  directionsTo,
  keyOffsetsIn,
  opposite,
} from './directions';
export type { Directions, KeyOffsets } from './directions';
export { projectionOf } from './globe';
export type { Coordinates, Projection } from './globe';
export {
  allHexes,
  contains,
  distance,
  distanceFrom,
  distanceFromLine,
  forEachKeyInRange,
  hexesInRange,
  hexKey,
  hexOfKey,
  isGridSize,
  lastHex,
  MAX_GRID_SIDE,
  neighbours,
  rangeFilter,
  sameHex,
  staggerWithOrigin,
  steps,
  uniqueHexes,
} from './grid';
export type { Grid, Hex, HexKeySet, Layout } from './grid';
export { HexSet } from './hex-set';
export { KeySearch } from './key-search';
export type { SearchTerms } from './key-search';
export {
  DIAGONALS,
  hexNumber,
  lettersFor,
  lowestNumbers,
  NUMBER_STYLES,
  numberedFrom,
  parseHexNumber,
  printedColumnAndRow,
} from './numbers';
export type { Numbering } from './numbers';
export { cheapestPath, hexesWithinCost } from './paths';
export {
  boundingBox,
  boundsOf,
  centreOf,
  corners,
  expandBox,
  HEX_RADIUS,
  HEX_SPAN,
  hexAt,
  hexesIn,
  hexSize,
  inside,
  midpoint,
  overlap,
  pointInBox,
} from './pixels';
export type { Box, Point } from './pixels';
