export * from './coordinates';
export * from './gazetteer';
export * from './real-ground';
export type { Frame } from './survey';
export { DENSITIES, POPULATIONS } from './towns';
export type { Density } from './towns';
export * from './volume';
