import { ROLES } from '../../model/battle';
import type { Role } from '../../model/battle';
import type { Piece } from '../../model/board';
import { addToLog } from '../board/checks';
import { traitsOf } from '../board/pieces';
import type { SurvivabilityKey, SurvivabilityBattlefield } from './numbers';

/**
 * Each personality card: which of the system's numbers it uses, and the sign with which that
 * applies to morale and to hitting.
 */
export const PERSONALITIES = {
  veteran: { number: 'veteran', morale: 1, hit: 0 },
  'good marksmen': { number: 'marksmen', morale: 0, hit: 1 },
  fanatical: { number: 'fanatical', morale: 1, hit: 0 },
  green: { number: 'green', morale: -1, hit: 0 },
  poor: { number: 'poor', morale: -1, hit: -1 },
  'short of ammunition': { number: 'shortOfAmmunition', morale: 0, hit: -1 },
} satisfies Record<string, { number: SurvivabilityKey; morale: number; hit: number }>;

export const BLANK = 'blank';

export function personalityOf(field: SurvivabilityBattlefield, piece: Piece): string {
  return String(traitsOf(field, piece).card ?? BLANK);
}

/** An element draws a personality card once, and keeps it for later battles. */
export function drawPersonality(field: SurvivabilityBattlefield, piece: Piece): void {
  const traits = traitsOf(field, piece);
  if (traits.card !== undefined) return;
  const deck = Object.keys(PERSONALITIES);
  traits.card =
    deck[field.dice.draw('personality', deck.length + Math.max(0, field.n.blankCards))] ?? BLANK;
  addToLog(
    field,
    piece.side,
    `${piece.name} draws a personality card${piece.element === null ? ' for its whole unit' : ''}: ${traits.card}.`,
  );
}

export function personalityTerm(
  field: SurvivabilityBattlefield,
  piece: Piece,
  effect: 'morale' | 'hit',
): [number, string] {
  const name = personalityOf(field, piece);
  const card = Object.entries(PERSONALITIES).find(([each]) => each === name)?.[1];
  return [card ? card[effect] * field.n[card.number] : 0, name];
}

/** Draws from a fresh deck, and returns the side that gets a strike, or null for no action. */
export function drawStrike(field: SurvivabilityBattlefield, deck: string): Role | null {
  const [each, idle] = [Math.max(0, field.n.strikeCards), Math.max(0, field.n.noAction)];
  const side = ROLES[Math.floor(field.dice.draw(deck, 2 * each + idle) / each)] ?? null;
  addToLog(field, side, `The ${deck} deck: ${side ? `a strike for the ${side}s` : 'no action'}.`);
  return side;
}
