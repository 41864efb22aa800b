export { friendlyCode, readSymbolCode, symbolCodeFor, symbolCodeOf } from './codes';
export { predrawnMarks } from './marks';
export type { SymbolMark } from './marks';
export { SYMBOL_VIEW_BOX, symbolSvg } from './svg';
