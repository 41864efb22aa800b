export { contains, distance, hexKey, MAX_SIDE, neighbours, sameHex, steps } from './grid';
export type { Grid, Hex, Layout } from './grid';
export * from './numbers';
export * from './paths';
export * from './pixels';
