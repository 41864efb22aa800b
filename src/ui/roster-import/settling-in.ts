import { execute, unitsAt } from '../../rules';
import { idsOf } from '../../util';
import type { Campaign, Command } from '../../rules';
import { STARTING_SIDES } from '../../store';

/** What would make a new campaign ready for armies that have just been pasted into it. */
export interface SettlingIn {
  /** Nobody's towns go to the one faction that stands in them. */
  give: Command[];
  /** The sides that it started with, if the new ones leave them with nothing at all. */
  idle: Campaign['factions'];
}

export function settlingIn(before: Campaign, muster: Command): SettlingIn {
  const outcome = before.chronicle.length === 0 && execute(before, muster);
  if (!outcome || outcome.status !== 'done') return { give: [], idle: [] };
  const { campaign } = outcome;
  const { factions, towns, units } = campaign;
  const unheld = towns.filter(({ owner, holder }) => owner === null && holder === null);
  const give = factions.flatMap(({ id }): Command[] => {
    const theirs = unheld.filter(({ at }) => {
      const present = unitsAt(campaign, at);
      return present.length > 0 && present.every(({ faction }) => faction === id);
    });
    return theirs.length > 0 ? [{ do: 'give', towns: idsOf(theirs), faction: id }] : [];
  });
  const inUse = new Set([
    ...units.map(({ faction }) => faction),
    ...towns.flatMap(({ owner, holder }) => [owner, holder]),
  ]);
  const allIdle = before.factions.every(
    ({ id, name }) => !inUse.has(id) && STARTING_SIDES.some((side) => side.name === name),
  );
  return { give, idle: allIdle ? before.factions : [] };
}
