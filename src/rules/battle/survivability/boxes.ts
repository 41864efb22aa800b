import type { Piece } from '../../model/board';
import { addMark, markOf } from '../board/pieces';
import type { SurvivabilityBattlefield } from './numbers';

/** An element's record has three lines of boxes, which hits cross off in order. */
const LINES = ['firstLine', 'secondLine', 'thirdLine'] as const;

export function boxesOf({ n }: SurvivabilityBattlefield): number {
  return LINES.length * Math.max(1, n.boxesALine);
}

/** The survivability factor (SF): that of the first line with a box left. */
export function sfOf({ n }: SurvivabilityBattlefield, piece: Piece): number {
  return n[LINES[Math.floor(markOf(piece, 'boxes') / Math.max(1, n.boxesALine))] ?? 'thirdLine'];
}

export function crossOff(field: SurvivabilityBattlefield, piece: Piece, boxes: number): void {
  addMark(piece, 'boxes', Math.max(0, Math.min(boxes, boxesOf(field) - markOf(piece, 'boxes'))));
}

export function isDestroyed(field: SurvivabilityBattlefield, piece: Piece): boolean {
  return markOf(piece, 'boxes') >= boxesOf(field);
}
