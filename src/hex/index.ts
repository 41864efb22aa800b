export * from './chains';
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
  MAX_SIDE,
  neighbours,
  sameHex,
  staggerFrom,
  steps,
} from './grid';
export type { Grid, Hex, Keys, Layout } from './grid';
export * from './globe';
export * from './numbers';
export * from './paths';
export * from './pixels';
