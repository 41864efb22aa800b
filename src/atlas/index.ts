export { readAngle, readCoordinates } from './coordinates';
export { findPlaces } from './gazetteer';
export type { Found } from './gazetteer';
export { beyondAtlas, frameRound, realGround } from './real-ground';
export type { Frame } from './survey';
export { DENSITIES, POPULATIONS } from './towns';
export type { Density } from './towns';
export { AtlasError, openVolume } from './volume';
