// Reads other tools' maps. The app loads this folder on demand.

export { convertMap, summaryOf } from './convert';
export { baseName } from './foreign-map';
export type { Companions, ForeignMap } from './foreign-map';
export { guessLegend, MEANINGS } from './legend';
export type { Correction, Legend, Reading } from './legend';
export { readForeignMap } from './read-map';
