import { RELATIONS, STATED_IN } from '../../rules';
import type { Relation } from '../../rules';
import type { Muster } from './muster-roll';
import type { Scenario } from './orbat-in';
import type { Roster } from './roster';

type Side = Scenario['sides'][number] | undefined;

/** As our own export states it, or else a friend is hostile to a foe. */
function statedBetween(a: Side, b: Side): Relation | undefined {
  const opposed = [a?.standardIdentity, b?.standardIdentity].sort().join() === '3,6';
  return (
    Object.entries(a?.cantonment ?? {}).find(([name]) => name === b?.name)?.[1] ??
    (opposed ? 'hostile' : undefined)
  );
}

/** Gives new factions the colours and relations of a scenario's sides. With `atWar`, all others are hostile. */
export function withSides(command: Muster, { scenario }: Roster, atWar: boolean = false): Muster {
  const factions = command.factions ?? [];
  const sides = factions.map(({ name }) =>
    scenario?.sides.find((side) => side.name.trim() === name),
  );
  return {
    ...command,
    factions: factions.map((faction, index) => {
      const standing = (relation: Relation): string[] =>
        factions
          .slice(0, index)
          .filter(
            (_, other) =>
              (statedBetween(sides[index], sides[other]) ?? (atWar && 'hostile')) === relation,
          )
          .map(({ id }) => id);
      const colour = /^#[\da-f]{6}$/i.exec(sides[index]?.symbolOptions?.fillColor ?? '')?.[0];
      return {
        ...faction,
        colour,
        ...Object.fromEntries(
          RELATIONS.map((relation) => [STATED_IN[relation], standing(relation)]),
        ),
      };
    }),
  };
}
