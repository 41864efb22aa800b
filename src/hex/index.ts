export {
  chainAlong,
  chainThrough,
  clipped,
  linkKey,
  linkKeysOf,
  piecesOf,
  unshared,
} from './chains';
export { projectionOf } from './globe';
export type { Coordinates, Projection } from './globe';
export {
  addAround,
  allHexes,
  around,
  contains,
  distance,
  distinct,
  hexKey,
  hexOfKey,
  isGridSize,
  isWithin,
  lastHex,
  MAX_SIDE,
  neighbours,
  sameHex,
  staggerFrom,
  steps,
} from './grid';
export type { Grid, Hex, Keys, Layout } from './grid';
export {
  hexNumber,
  lettersFor,
  NUMBER_STYLES,
  parseHexNumber,
  printedOn,
  switched,
} from './numbers';
export type { Numbering } from './numbers';
export { cheapestPath, within } from './paths';
export {
  boundsOf,
  boxRound,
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
