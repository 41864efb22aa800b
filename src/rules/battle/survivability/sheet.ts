import type { Piece } from '../../model/board';
import { addMark, mark } from '../board/pieces';
import type { SurvivalField } from './numbers';

/** An element's record has three lines of boxes, which hits cross off in order. */
const LINES = ['firstLine', 'secondLine', 'thirdLine'] as const;

export function boxesOf({ n }: SurvivalField): number {
  return LINES.length * Math.max(1, n.boxesALine);
}

/** The survivability factor (SF): that of the first line with a box left. */
export function sfOf({ n }: SurvivalField, piece: Piece): number {
  return n[LINES[Math.floor(mark(piece, 'boxes') / Math.max(1, n.boxesALine))] ?? 'thirdLine'];
}

export function crossOff(field: SurvivalField, piece: Piece, boxes: number): void {
  addMark(piece, 'boxes', Math.max(0, Math.min(boxes, boxesOf(field) - mark(piece, 'boxes'))));
}

export function isDestroyed(field: SurvivalField, piece: Piece): boolean {
  return mark(piece, 'boxes') >= boxesOf(field);
}
