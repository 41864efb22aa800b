import type { Campaign, Day, JournalRef } from '../../rules';
import { idsOf, memo } from '../../util';
import { mentionsOn } from './mentions';

/** A unit that has left the war, as the journal last names it. */
export interface FormerUnit extends JournalRef {
  lastHeardOf: Day;
}

export interface FormerCommander {
  name: string;
  unit: JournalRef;
  killedOn: Day | null;
}

/** The units and the commanders that are in the journal, but no longer in the war. */
export const pastOf = memo(
  ({ journal, units }: Campaign): { units: FormerUnit[]; commanders: FormerCommander[] } => {
    const named = new Map<string, FormerUnit>();
    const commanders = new Map<string, FormerCommander>();
    const newCodes = new Map<string, string>();
    for (const day of journal) {
      const [{ date }, mentions] = [day, mentionsOn(day)];
      for (const { id, name, faction } of mentions.units.values())
        named.set(id, { id, name, faction, lastHeardOf: date });
      for (const { name, unit, isKilled } of mentions.commanders)
        commanders.set(`${unit.id}\n${name}`, { name, unit, killedOn: isKilled ? date : null });
      for (const [from, to] of mentions.codeChanges) {
        // A code that is given back to its unit must not lead round in a circle.
        newCodes.delete(to);
        newCodes.set(from, to);
      }
    }

    const latestCode = (id: string): string =>
      newCodes.has(id) ? latestCode(newCodes.get(id) ?? id) : id;
    const living = new Set(idsOf(units));
    const serving = new Set(units.map(({ id, commander }) => `${id}\n${commander.name}`));
    return {
      units: [...named.values()].filter(({ id }) => !living.has(id) && !newCodes.has(id)),
      commanders: [...commanders.values()]
        .map((each) => ({ ...each, unit: { ...each.unit, id: latestCode(each.unit.id) } }))
        .filter(({ name, unit }) => name && !serving.has(`${unit.id}\n${name}`)),
    };
  },
);
