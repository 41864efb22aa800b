import { Refusal } from '../../context';
import { bySide, ROLES } from '../../model/battle';
import type { BattleResult, ElementChange, TypedResult } from '../../model/board';
import type { Engagement } from '../engagement';
import type { BattleSystem } from '../system';

/** The side of the unit with this code, and its index in that side. */
function positionOf(engagement: Engagement, code: string): Pick<ElementChange, 'side' | 'unit'> {
  for (const side of ROLES) {
    const unit = engagement[side].units.findIndex(({ id }) => id === code);
    if (unit >= 0) return { side, unit };
  }
  throw new Refusal(`The result names "${code}", which is not in this battle.`);
}

function elementChangesIn(engagement: Engagement, { elements = [] }: TypedResult): ElementChange[] {
  const seen = new Set<string>();
  return elements.map(({ unit: code, element, lost, traits }) => {
    const { side, unit } = positionOf(engagement, code);
    if (element !== null && !engagement[side].units[unit]?.elements[element])
      throw new Refusal(`The result names element ${element} of "${code}", which has no such one.`);
    if (seen.has(`${element} ${code}`))
      throw new Refusal(`The result names an element of "${code}" twice.`);
    seen.add(`${element} ${code}`);
    return { side, unit, element, lost, traits };
  });
}

/** A result that names its units by code, as one that names them by their place in the battle. */
function fromTypedResult(engagement: Engagement, result: TypedResult): BattleResult {
  const losses = new Map(Object.entries(result.losses));
  for (const code of losses.keys()) positionOf(engagement, code);
  const sides = bySide((role) => ({
    losses: engagement[role].units.map(({ id }) => losses.get(id) ?? 0),
    withdraws: result[role],
  }));
  const { system, referee, hours } = result;
  const scars = elementChangesIn(engagement, result);
  return { system, referee, hours, ...sides, scars, board: null };
}

/** The battle is fought elsewhere, and its result is typed in. */
export const TABLETOP_RULES: BattleSystem = {
  name: 'Tabletop',
  capabilities: {
    foughtInRounds: false,
    usesColumns: false,
    hasBoard: false,
    takesTypedResult: true,
    forecast: null,
  },
  *fight(_, engagement, { result, rounds }) {
    if (rounds === 0) return;
    if (!result) throw new Refusal('A battle on the tabletop needs its "result".');
    yield fromTypedResult(engagement, result);
  },
};
