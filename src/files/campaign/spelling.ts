import { produce } from 'immer';
import { blindForce, DUMMY, RELATION_FIELDS } from '../../rules';
import { idsOf } from '../../util';
import type { Campaign } from '../../rules';
import { matchChoice } from '../parsing/lenient-check';

/**
 * Corrects the letter case of terrain, and the spelling of references to factions, travel modes and
 * tables for blinds.
 */
export function normalizeSpelling(campaign: Campaign): Campaign {
  const factions = campaign.factions.map(({ id }) => id);
  const modes = campaign.settings.travel.map(({ id }) => id);
  const tables = [...idsOf(campaign.settings.blindTables), DUMMY];
  const faction = (id: string): string => matchChoice(id, factions);
  const travel = (id: string): string =>
    modes.includes(id)
      ? id
      : matchChoice(id.replace(/\s*\(.*\)$/, '').replace(/ised$/i, 'ized'), modes);

  return produce(campaign, (draft) => {
    draft.map.rows.forEach((row, index) => (draft.map.rows[index] = row.trim().toLowerCase()));
    for (const each of draft.factions) {
      for (const list of Object.values(RELATION_FIELDS)) each[list] = each[list].map(faction);
    }
    for (const town of draft.towns) {
      town.owner &&= faction(town.owner);
      town.holder &&= faction(town.holder);
    }
    for (const unit of [...draft.units, ...draft.events.flatMap(({ units }) => units)]) {
      unit.faction = faction(unit.faction);
      unit.travel = travel(unit.travel);
    }
    for (const unit of draft.units) {
      const blind = unit.blind && matchChoice(unit.blind, tables);
      if (blind && blind !== unit.blind)
        Object.assign(unit, { blind }, blindForce(campaign.settings, blind));
    }
  });
}
