import { current } from 'immer';
import { Refusal } from '../context';
import { idsOf, maxOf } from '../../util';
import { defineCommand } from '../define-command';
import { name, unitCodes } from '../model/fields';
import type { Settings } from '../model/settings';
import { ECHELONS } from '../model/unit';
import type { Echelon } from '../model/unit';
import { newUnitCode } from '../unit-codes';
import { echelonOf, footMode, unitsById } from '../units';
import { musterCommand } from './import';
import type { UnitImport } from './import';

/** The default number of men in a headquarters. */
export const HEADQUARTERS_MEN = 20;

/** The default ratings of a new unit. */
export const USUAL_RATINGS = { morale: 4, ccr: 3 };

function newHeadquarters(
  settings: Settings,
  card: Pick<UnitImport, 'id' | 'name' | 'faction'>,
  echelon: Echelon | null,
): UnitImport {
  return {
    ...card,
    echelon,
    type: 'headquarters',
    men: HEADQUARTERS_MEN,
    morale: USUAL_RATINGS.morale,
    commander: { ccr: USUAL_RATINGS.ccr },
    travel: footMode(settings).id,
  };
}

/**
 * Puts units under a new headquarters, which is one echelon above the largest of them and stands
 * with the first.
 */
export const formCommand = defineCommand({
  name: 'form',
  fields: { unit: unitCodes, name: name.default('New formation') },
  changesKnowledge: false,
  forPlayers: false,
  run(context, command): void {
    const plain = current(context.campaign);
    const units = unitsById(plain, command.unit);
    const codes = new Set(idsOf(units));
    const members = units.filter(({ parent }) => parent === null || !codes.has(parent));
    const [first] = members;
    if (!first || units.some(({ faction }) => faction !== first.faction))
      throw new Refusal('The units of a formation must be of one faction.');

    const largest = maxOf(members, (unit) => ECHELONS.indexOf(echelonOf(unit)));
    const id = newUnitCode(plain, 'HQ');
    const head = newHeadquarters(
      plain.settings,
      { id, name: command.name, faction: first.faction },
      ECHELONS[largest + 1] ?? 'army-group',
    );
    const parent = members.every((unit) => unit.parent === first.parent) ? first.parent : null;
    musterCommand.run(context, {
      factions: [],
      travel: [],
      types: [],
      units: [
        { ...head, parent, at: first.at, travel: first.travel },
        ...members.map((unit) => ({ id: unit.id, parent: id })),
      ],
    });
  },
});
