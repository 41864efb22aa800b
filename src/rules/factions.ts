import type * as z from 'zod';
import { Refusal } from './context';
import { deepCopy, freeId, normalizeText } from '../util';
import { requireRoom } from './edits/changes';
import { MOST_FACTIONS } from './model/campaign';
import type { Campaign } from './model/campaign';
import { completeFaction, factionSchema, RELATIONS, RELATION_FIELDS } from './model/faction';
import type { Faction, Relation } from './model/faction';

export function factionById({ factions }: Campaign, id: string): Faction {
  const faction = factions.find((each) => each.id === id);
  if (!faction) throw new Refusal(`No faction has the id "${id}".`);
  return faction;
}

function isStated(a: Faction, b: Faction, relation: Relation): boolean {
  const list = RELATION_FIELDS[relation];
  return a[list].includes(b.id) || b[list].includes(a.id);
}

/** The relations that either faction lists for the other. A valid campaign has at most one. */
export function statedRelations(a: Faction, b: Faction): Relation[] {
  return RELATIONS.filter((relation) => isStated(a, b, relation));
}

function defaultRelation(a: Faction, b: Faction): Relation {
  return a.marauders || b.marauders ? 'hostile' : 'neutral';
}

/** Null stands for nobody, as with a town that has no holder. */
export function relationOf(campaign: Campaign, a: string | null, b: string | null): Relation {
  if (a === null || b === null) return 'neutral';
  if (a === b) return 'friendly';
  const one = factionById(campaign, a);
  const other = factionById(campaign, b);
  if (one.allies.includes(b) || other.allies.includes(a)) return 'friendly';
  if (one.neutrals.includes(b) || other.neutrals.includes(a)) return 'neutral';
  if (one.enemies.includes(b) || other.enemies.includes(a)) return 'hostile';
  return defaultRelation(one, other);
}

export function areFriendly(campaign: Campaign, a: string | null, b: string | null): boolean {
  return relationOf(campaign, a, b) === 'friendly';
}

export function areHostile(campaign: Campaign, a: string | null, b: string | null): boolean {
  return relationOf(campaign, a, b) === 'hostile';
}

export function clearRelation(faction: Faction, other: string): void {
  for (const list of Object.values(RELATION_FIELDS)) {
    if (faction[list].includes(other)) faction[list] = faction[list].filter((id) => id !== other);
  }
}

export function setRelation(campaign: Campaign, ids: [string, string], relation: Relation): void {
  const [a, b] = [factionById(campaign, ids[0]), factionById(campaign, ids[1])];
  if (a === b) throw new Refusal('A faction is always friendly to itself.');
  clearRelation(a, b.id);
  clearRelation(b, a.id);
  if (relation !== 'neutral' || defaultRelation(a, b) !== 'neutral')
    a[RELATION_FIELDS[relation]].push(b.id);
}

/** The ids of all factions in one relation to this one: quicker than asking for each unit. */
export function factionsThatAre(campaign: Campaign, relation: Relation, to: string): Set<string> {
  const ids = new Set<string>();
  for (const { id } of campaign.factions)
    if (relationOf(campaign, id, to) === relation) ids.add(id);
  return ids;
}

/**
 * Finds or creates a faction that the rules need, such as the marauders. An existing faction with
 * the wanted id is reused only if it passes `fit`.
 */
export function ensureFaction(
  campaign: Campaign,
  wanted: z.input<typeof factionSchema> & { name: string },
  fit: (faction: Faction) => boolean = ({ marauders }) => marauders === !!wanted.marauders,
): Faction {
  const stem = wanted.id.slice(0, 90);
  const known = campaign.factions.find(
    (each) => each.id.replace(/-\d+$/, '') === stem.replace(/-\d+$/, '') && fit(each),
  );
  if (known) return known;
  requireRoom(campaign.factions, MOST_FACTIONS, 'factions');
  const id = campaign.factions.some((each) => each.id === stem)
    ? freeId(campaign.factions, stem)
    : stem;
  const stated = factionSchema.parse({ ...wanted, id, name: wanted.name.slice(0, 200) });
  const faction = deepCopy(completeFaction(stated, campaign.factions));
  campaign.factions.push(faction);
  return faction;
}

/** Finds a faction by id or name. An exact match wins over one that ignores case and accents. */
export function findFaction<Named extends Pick<Faction, 'id' | 'name'>>(
  factions: Named[],
  text: string,
): Named | undefined {
  const exact =
    factions.find(({ name }) => name === text) ?? factions.find(({ id }) => id === text);
  return (
    exact ??
    factions.find(({ id, name }) => [id, name].map(normalizeText).includes(normalizeText(text)))
  );
}
