import { Refusal } from '../../context';
import { bySide, ROLES } from '../../model/battle';
import type { BattleSystem } from '../system';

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
    const losses = new Map(Object.entries(result.losses));
    const unknownCode = [...losses.keys()].find(
      (code) => !ROLES.some((role) => engagement[role].units.some(({ id }) => id === code)),
    );
    if (unknownCode !== undefined)
      throw new Refusal(`The result names "${unknownCode}", which is not in this battle.`);
    const sides = bySide((role) => ({
      losses: engagement[role].units.map(({ id }) => losses.get(id) ?? 0),
      withdraws: result[role],
    }));
    const { system, referee, hours } = result;
    yield { system, referee, hours, ...sides, scars: [], board: null };
  },
};
