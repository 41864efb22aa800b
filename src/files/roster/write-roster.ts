import { groundOf, strengthOf, townAt } from '../../rules';
import type { Campaign, Unit } from '../../rules';
import { kindName } from '../../text';
import { writeCsv } from './csv';
import { escapeCell } from './escape';
import { FIELD_NAMES, ROSTER_FIELDS } from './fields';
import type { RosterField } from './fields';

/** A unit's row in a roster, in a form that imports back unchanged. */
export function unitCells(campaign: Campaign, unit: Unit): Record<RosterField, string | number> {
  const { factions, settings, map, towns } = campaign;
  const { id, name, morale, mutiny, mutinyCeiling, commander, men, afvs, supplies, notes, at } =
    unit;
  const factionName = factions.find((each) => each.id === unit.faction)?.name ?? unit.faction;
  const mode = settings.travel.find((each) => each.id === unit.travel);
  const [number, town] = [at && groundOf(map).number(at), at && townAt({ towns }, at)];
  return {
    id,
    name,
    // Use the id if two factions share the name.
    faction:
      factions.filter((each) => each.name === factionName).length > 1 ? unit.faction : factionName,
    morale,
    mutiny,
    commander: commander.name,
    ccr: commander.ccr,
    men,
    afvs,
    strength: strengthOf(settings, unit),
    travel: mode ? `${mode.name} (${mode.speed} hexes/shift)` : unit.travel,
    notes,
    at: town ? `${town.name} (${number})` : number ? `hex ${number}` : '',
    parent: unit.parent ?? '',
    type: kindName(unit.type ?? ''),
    echelon: kindName(unit.echelon ?? ''),
    sidc: unit.sidc ?? '',
    mutinyCeiling,
    supplies,
  };
}

/** With semicolons, numbers get a decimal comma: the locales that use one also use the other. */
export function writeRosterCsv(campaign: Campaign, units: Unit[], separator: string = ','): string {
  const fields = FIELD_NAMES.filter((field) => field !== 'sidc' || units.some(({ sidc }) => sidc));
  const formatCell = (cell: string | number): string =>
    typeof cell === 'string'
      ? escapeCell(cell)
      : String(cell).replace('.', separator === ';' ? ',' : '.');
  const rows = units
    .map((unit) => unitCells(campaign, unit))
    .map((cells) => fields.map((field) => formatCell(cells[field])));
  return writeCsv([fields.map((field) => ROSTER_FIELDS[field].heading), ...rows], separator);
}
