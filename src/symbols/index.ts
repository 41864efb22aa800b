export { codeFor, friendlyCode, readSymbolCode, symbolCodeOf } from './codes';
export { usualMarks } from './marks';
export type { Mark } from './marks';
export { SYMBOL_BOX, symbolSvg } from './svg';
