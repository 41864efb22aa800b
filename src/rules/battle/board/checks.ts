import { sum } from '../../../util';
import type { Role } from '../../model/battle';
import type { LogLine, Piece } from '../../model/board';
import type { PlacedPiece } from './pieces';
import type { Battlefield } from './rules';
import { stepsBetween } from './squares';

// Dice on the board are rolled through these functions, so that each is written in the board's log.

type Die = 'D6' | 'D10' | 'D100';

/**
 * The number to roll at or under, as a list of terms with their reasons. The log omits terms of 0.
 */
export type DieTerms = [value: number, why: string][];

export interface DieCheck {
  side: Role;
  /** What is rolled for, as the log's line starts. */
  what: string;
  die: Die;
  needs: DieTerms;
  /** Added to the die. */
  penalty?: number;
  /** The highest number that can pass. */
  atMost?: number;
  outcomes: [passed: string, failed: string];
}

export function addToLog(
  { board }: Battlefield,
  side: Role | null,
  text: string,
  shot?: LogLine['shot'],
): void {
  board.log.push({ turn: board.turn, side, text, ...(shot && { shot }) });
}

export function sumOfTerms(terms: DieTerms): number {
  return sum(terms, ([value]) => value);
}

/** `4 factor + 1 support = 5` */
export function termsText(terms: DieTerms): string {
  const shown = terms.filter(([value], index) => index === 0 || value !== 0);
  const parts = shown.map(
    ([value, why], index) =>
      `${index === 0 ? value : `${value < 0 ? '−' : '+'} ${Math.abs(value)}`} ${why}`,
  );
  return shown.length > 1 ? `${parts.join(' ')} = ${sumOfTerms(terms)}` : parts.join('');
}

export function rollDie({ dice }: Battlefield, die: Die, prompt: string): number {
  return dice.roll({ die, purpose: 'board', subject: '', prompt }).total;
}

export function rollCheck(
  field: Battlefield,
  { side, what, die, needs, penalty = 0, atMost = Infinity, outcomes }: DieCheck,
): boolean {
  const rolled = rollDie(field, die, what);
  const passed = rolled + penalty <= Math.min(atMost, sumOfTerms(needs));
  addToLog(
    field,
    side,
    `${what}: ${die} = ${rolled}${penalty ? ` + ${penalty}` : ''} against ${termsText(needs)}: ${outcomes[passed ? 0 : 1]}.`,
  );
  return passed;
}

/**
 * Scouting and the GM's multipliers scale the number needed, which on a D10 may leave a fraction.
 * With 2.4 needed, a roll of 3 still hits if a further D100 is 40 or less.
 */
export function rollToHit(
  field: Battlefield,
  by: Piece | null,
  target: PlacedPiece,
  { side, what, die, needs, penalty = 0 }: Omit<DieCheck, 'outcomes' | 'atMost'>,
): { hit: boolean; rolled: number } {
  const { board } = field;
  const multiplier = by ? board[side].multiplier : 1;
  const needed = Math.round(sumOfTerms(needs) * multiplier * 100) / 100;
  const rolled = rollDie(field, die, what);
  const fraction = rolled + penalty === Math.ceil(needed) ? Math.round((needed % 1) * 100) : 0;
  const second =
    fraction > 0 ? rollDie(field, 'D100', `${what}: it hits on ${fraction} or less`) : null;
  const hit = second === null ? rolled + penalty <= needed : second <= fraction;

  const scaled = multiplier === 1 ? '' : `, × ${multiplier} = ${needed}`;
  const dice = `${die} = ${rolled}${penalty ? ` + ${penalty}` : ''} against ${termsText(needs)}${scaled}${second === null ? '' : `, then D100 = ${second} against ${fraction}`}`;
  addToLog(field, side, `${what}: ${dice}: ${hit ? 'hit' : 'miss'}.`, {
    by: by?.tag ?? null,
    at: target.tag,
    from: by?.at ?? null,
    to: target.at,
    hit,
  });
  if (by?.at && stepsBetween(by.at, target.at) <= 1) board[target.side].engaged = true;
  return { hit, rolled };
}
