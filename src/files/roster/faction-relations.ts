import { RELATION_FIELDS, RELATIONS } from '../../rules';
import type { Relation } from '../../rules';
import type { RosterImportCommand } from './import-preview';
import type { Scenario } from './read-scenario';
import type { RosterFile } from './read-roster';

type OrbatSide = Scenario['sides'][number] | undefined;

/**
 * The relation that our own export recorded. Otherwise hostile, if ORBAT Mapper marks one side as
 * friendly (3) and the other as hostile (6).
 */
function statedRelation(a: OrbatSide, b: OrbatSide): Relation | undefined {
  const opposed = [a?.standardIdentity, b?.standardIdentity].sort().join() === '3,6';
  return (
    Object.entries(a?.cantonment ?? {}).find(([name]) => name === b?.name)?.[1] ??
    (opposed ? 'hostile' : undefined)
  );
}

/**
 * Gives the new factions the colours and relations of a scenario's sides. With `atWar`, new
 * factions that have no stated relation are hostile to each other.
 */
export function withFactionRelations(
  command: RosterImportCommand,
  { scenario }: RosterFile,
  atWar: boolean = false,
): RosterImportCommand {
  const factions = command.factions ?? [];
  const sides = factions.map(({ name }) =>
    scenario?.sides.find((side) => side.name.trim() === name),
  );
  return {
    ...command,
    factions: factions.map((faction, index) => {
      const factionsThatAre = (relation: Relation): string[] =>
        factions
          .slice(0, index)
          .filter(
            (_, other) =>
              (statedRelation(sides[index], sides[other]) ?? (atWar && 'hostile')) === relation,
          )
          .map(({ id }) => id);
      const colour = /^#[\da-f]{6}$/i.exec(sides[index]?.symbolOptions?.fillColor ?? '')?.[0];
      return {
        ...faction,
        colour,
        ...Object.fromEntries(
          RELATIONS.map((relation) => [RELATION_FIELDS[relation], factionsThatAre(relation)]),
        ),
      };
    }),
  };
}
