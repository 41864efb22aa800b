import {
  battlefieldOf,
  engagementOf,
  forecastDice,
  optionsOf,
  REACTIONS,
  SQUARE_GROUNDS,
  SYSTEMS,
  targetsOf,
} from '../../src/rules';

function anyBoardOrders(state, sides, board, { of }) {
  const rules = SYSTEMS[board.system].board;
  const engagement = engagementOf(state, { ...sides, attack: 1, defence: 1 });
  const field = battlefieldOf(state, engagement, rules, board, forecastDice());
  const deeds = board.pieces.flatMap((piece) =>
    optionsOf(field, rules, piece).map((option) => ({
      piece: piece.tag,
      do: option.do,
      to: option.to,
      target: option.target?.tag,
    })),
  );
  return deeds.length > 0 ? [of(deeds)] : [];
}

function anyResult({ attackers, defenders }, { int, of }) {
  return {
    losses: Object.fromEntries(
      [...attackers, ...defenders].map((id) => [id, of([0, 100, int(1, 60), int(1, 60)])]),
    ),
    attacker: of(REACTIONS),
    defender: of(REACTIONS),
  };
}

/** A random command that continues a paused battle. */
function continueBattle(state, { attacker, defender, board, verdicts }, chance) {
  const { int, of, oneIn, part } = chance;
  const sides = { attackers: attacker.units, defenders: defender.units };
  const hold = oneIn(2);
  if (oneIn(10)) return { ...sides, hold, result: anyResult(sides, chance) };
  if (oneIn(15)) return { ...sides, drop: of([1, 2, 'board']) };
  if (verdicts.length > 0 && oneIn(3)) return { ...sides, accept: of([1, 2, 'mean']) };
  if (!board) return { ...sides, hold, system: of(Object.keys(SYSTEMS)), rounds: of([0, 1, 50]) };
  const onBoard = { ...sides, hold, system: board.system };
  if (oneIn(10)) return { ...onBoard, reserves: [of(state.units).id] };
  if (board.turn === 0 && oneIn(3))
    return { ...onBoard, paint: [{ at: [int(0, 5), int(0, 5)], ground: of(SQUARE_GROUNDS) }] };
  if (oneIn(2)) return { ...onBoard, deeds: anyBoardOrders(state, sides, board, chance) };
  return {
    ...onBoard,
    steps: of([1, 2, 7, 500]),
    ...part({ byHand: of([[], [], ['attacker'], ['defender']]) }),
  };
}

export function anyBattle(state, chance) {
  const { of, oneIn, some, part } = chance;
  if (state.battles.length > 0 && !oneIn(6))
    return continueBattle(state, of(state.battles), chance);
  const placed = state.units.filter(({ at }) => at);
  const unit = of(placed.filter((each) => targetsOf(state, each).length > 0)) ?? of(placed);
  const enemy = unit && (of(targetsOf(state, unit)) ?? of(placed));
  const stackOf = (one) =>
    some(placed.filter(({ at }) => String(at) === String(one?.at)).map(({ id }) => id));
  return {
    attackers: stackOf(unit),
    defenders: stackOf(enemy),
    system: of(Object.keys(SYSTEMS)),
    rounds: of([0, 0, 1, 50]),
    hold: oneIn(4),
    ...part({ scouting: true, attack: of([0.5, 2]), defence: 1.5 }),
  };
}
