import { Refusal } from './context';
import type { Campaign } from './model/campaign';
import { RELATIONS, STATED_IN } from './model/faction';
import type { Faction, Relation } from './model/faction';

export function factionById({ factions }: Campaign, id: string): Faction {
  const faction = factions.find((each) => each.id === id);
  if (!faction) throw new Refusal(`No faction has the id "${id}".`);
  return faction;
}

/** The relations that either faction states with the other. A sound campaign has at most one. */
export function statedRelations(a: Faction, b: Faction): Relation[] {
  return RELATIONS.filter(
    (relation) => a[STATED_IN[relation]].includes(b.id) || b[STATED_IN[relation]].includes(a.id),
  );
}

export function unstatedRelation(a: Faction, b: Faction): Relation {
  return a.marauders || b.marauders ? 'hostile' : 'neutral';
}

/** Null stands for nobody, as with a town that has no holder. */
export function relationOf(campaign: Campaign, a: string | null, b: string | null): Relation {
  if (a === null || b === null) return 'neutral';
  if (a === b) return 'friendly';
  const pair = [factionById(campaign, a), factionById(campaign, b)] as const;
  return statedRelations(...pair)[0] ?? unstatedRelation(...pair);
}

export function friendly(campaign: Campaign, a: string | null, b: string | null): boolean {
  return relationOf(campaign, a, b) === 'friendly';
}

export function hostile(campaign: Campaign, a: string | null, b: string | null): boolean {
  return relationOf(campaign, a, b) === 'hostile';
}

/** The ids of all factions in one relation to this one: quicker than asking for each unit. */
export function factionsThatAre(campaign: Campaign, relation: Relation, to: string): Set<string> {
  const ids = campaign.factions.map(({ id }) => id);
  return new Set(ids.filter((id) => relationOf(campaign, id, to) === relation));
}
