import {
  battlefieldOf,
  engagementOf,
  execute,
  forecastDice,
  optionsOf,
  phaseOf,
  SYSTEMS,
} from '../../src/rules';
import { campaign, open, play, unit } from './campaigns';

export const SIDES = { attackers: ['a'], defenders: ['d'] };
const OPEN = Array(5).fill('.....');

/** A card with these elements, as `infantry` or `{ kind, traits }`. */
export const listing = (...elements) => ({
  elements: elements.map((element) => (typeof element === 'string' ? { kind: element } : element)),
});

export const facing = (attacker, defender, { units = [], ...rest } = {}) =>
  campaign({
    units: [unit('a', 'blue', [5, 3], attacker), unit('d', 'red', [5, 4], defender), ...units],
    ...rest,
  });

export const boardOf = (state) => state.battles[0].board ?? state.battles[0].verdicts.at(-1).board;
export const piece = (state, tag) => boardOf(state).pieces.find((each) => each.tag === tag);
export const told = (state) =>
  boardOf(state)
    .log.map(({ text }) => text)
    .join('\n');

/** The battle's next command. Its result is held, so that the last position can be looked at. */
export function battle(state, rest) {
  const { attacker, defender } = state.battles[0];
  return {
    do: 'battle',
    attackers: attacker.units,
    defenders: defender.units,
    system: boardOf(state).system,
    hold: true,
    ...rest,
  };
}

/** A battle in a given position. The attackers' pieces are A1, A2…, and the defenders' B1, B2… */
export function position(
  system,
  start,
  { at = {}, marks = {}, attacker, defender, ...board } = {},
) {
  const file = structuredClone(play(start, { do: 'battle', ...SIDES, system, rounds: 0 }));
  const laid = Object.assign(file.battles[0].board, { ground: OPEN, turn: 1, log: [], ...board });
  Object.assign(laid.attacker, attacker);
  Object.assign(laid.defender, defender);
  for (const each of laid.pieces) {
    if (each.tag in at) each.at = at[each.tag];
    Object.assign(each.marks, marks[each.tag]);
  }
  return open(file);
}

const deed = (tag, action, what) => ({
  piece: tag,
  do: action,
  ...(Array.isArray(what) ? { to: what } : what && { target: what }),
});

/** Fails if the order takes fewer dice than these, or asks for more. */
export const order = (state, tag, action, what, dice = []) =>
  play(state, battle(state, { deeds: [deed(tag, action, what)], dice, ask: true }));

export const refusal = (state, tag, action, what) =>
  execute(state, battle(state, { deeds: [deed(tag, action, what)] })).reason;

/** Ends the phase with no order from the commander. */
export const pass = (state, dice = []) =>
  play(state, battle(state, { steps: 1, byHand: ['attacker', 'defender'], dice }));

export const phaseName = (state) =>
  phaseOf(SYSTEMS[boardOf(state).system].board, boardOf(state)).name;

/** What a piece is offered for this action: squares as `2,3`, and targets by their tags. */
export function offers(state, tag, action) {
  const { attackers, defenders } = battle(state);
  const rules = SYSTEMS[boardOf(state).system].board;
  const field = battlefieldOf(
    state,
    engagementOf(state, { attackers, defenders, attack: 1, defence: 1 }),
    rules,
    boardOf(state),
    forecastDice(),
  );
  return optionsOf(field, rules, piece(state, tag))
    .filter((option) => option.do === action)
    .map(({ to, target }) => String(target?.tag ?? to))
    .sort();
}
