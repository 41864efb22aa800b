export * from './chains';
export {
  allHexes,
  around,
  contains,
  distance,
  distinct,
  hexKey,
  hexOfKey,
  isGridSize,
  MAX_SIDE,
  neighbours,
  sameHex,
  staggerFrom,
  steps,
} from './grid';
export type { Grid, Hex, Layout } from './grid';
export * from './globe';
export * from './numbers';
export * from './paths';
export * from './pixels';
