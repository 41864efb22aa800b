import { current, isDraft } from 'immer';
import { hexKey } from '../../hex';
import type { HexSet } from '../../hex';
import { reuseIfSame } from '../../util';
import { addDays } from '../calendar';
import type { Campaign } from '../model/campaign';
import type { Contact, Knowledge } from '../model/fog';
import type { Unit } from '../model/unit';
import { isStillSince, observe, observedAgain } from './observation';
import type { Observation } from './observation';
import { movementBetween, passingContacts } from './passing';
import { hexesSeenBy } from './sight';

// What a side sees now is derived on demand. Only what it has lost sight of is stored, in
// `campaign.knowledge`.

/** A filter for contacts that have not yet faded. */
export function freshContactFilter({ date, settings }: Campaign): (contact: Contact) => boolean {
  const faded = addDays(date, -settings.fadeDays);
  return (contact) => contact.date >= faded;
}

function unitIn({ units }: Observation, code: string | null): Unit | undefined {
  return units.find(({ unit }) => unit.id === code)?.unit;
}

function rememberedContacts(
  campaign: Campaign,
  known: Knowledge,
  before: Observation,
  now: Observation,
  passing: Contact[],
): Contact[] {
  const { viewer } = known;
  const was = before.outlooks.get(viewer);
  const is = now.outlooks.get(viewer);
  const inSight = new Set(is?.contacts.map(({ unit }) => unit));
  const latest = new Map<string | null, Contact>();
  for (const contact of [...(was?.contacts ?? []), ...passing])
    if (!inSight.has(contact.unit)) latest.set(contact.unit, contact);
  // No contact is kept for a unit that was removed in plain sight, or that the GM has hidden.
  const isRemembered = ({ unit: code }: Contact): boolean => {
    const living = unitIn(now, code);
    if (living) return !living.hiddenFrom.includes(viewer);
    const at = unitIn(before, code)?.at;
    return !!at && !was?.hexes.has(hexKey(at)) && !is?.hexes.has(hexKey(at));
  };
  return [
    ...known.contacts.filter(({ unit }) => !inSight.has(unit) && !latest.has(unit)),
    ...[...latest.values()].filter(isRemembered),
  ].filter(freshContactFilter(campaign));
}

/**
 * The towns that a viewer remembers but cannot see. A faction that loses a town knows who took it.
 */
function rememberedTowns(
  known: Knowledge,
  before: Observation,
  now: Observation,
  swept: HexSet,
): Knowledge['towns'] {
  const was = before.outlooks.get(known.viewer)?.hexes;
  const is = now.outlooks.get(known.viewer)?.hexes;
  const remembered = new Map<string, Knowledge['towns'][number]>();
  for (const town of known.towns) remembered.set(town.id, town);
  const towns: Knowledge['towns'] = [];
  for (const { id, at, holder } of now.towns) {
    const key = hexKey(at);
    if (is?.has(key)) continue;
    if (swept.has(key)) {
      towns.push({ id, holder, date: now.date });
    } else if (was?.has(key)) {
      const held = before.holders[before.towns.findIndex((town) => town.id === id)] ?? null;
      towns.push({ id, holder: held === known.viewer ? holder : held, date: before.date });
    } else {
      const town = remembered.get(id);
      if (town) towns.push(town);
    }
  }
  return towns;
}

export function knowledgeOf({ knowledge }: Campaign, viewer: string): Knowledge {
  return knowledge.find((each) => each.viewer === viewer) ?? { viewer, contacts: [], towns: [] };
}

function knowledgeAfter(campaign: Campaign, before: Observation, now: Observation): Knowledge[] {
  const movement = movementBetween(campaign, before, now);
  const all = [...now.outlooks.keys()].map((viewer) => {
    const known = knowledgeOf(campaign, viewer);
    const swept = hexesSeenBy(campaign, viewer, movement.moving);
    const passing = passingContacts(campaign, viewer, before, movement, swept);
    const contacts = reuseIfSame(
      known.contacts,
      rememberedContacts(campaign, known, before, now, passing),
    );
    const towns = reuseIfSame(known.towns, rememberedTowns(known, before, now, swept));
    return contacts === known.contacts && towns === known.towns
      ? known
      : { ...known, contacts, towns };
  });
  return reuseIfSame(
    campaign.knowledge,
    all.filter(({ contacts, towns }) => contacts.length + towns.length > 0),
  );
}

function withoutFadedContacts(campaign: Campaign): Knowledge[] {
  const isFresh = freshContactFilter(campaign);
  if (campaign.knowledge.every(({ contacts }) => contacts.every(isFresh)))
    return campaign.knowledge;
  return campaign.knowledge
    .map((known) => ({ ...known, contacts: known.contacts.filter(isFresh) }))
    .filter(({ contacts, towns }) => contacts.length + towns.length > 0);
}

/**
 * Starts tracking sight. Each call of the returned function stores what every side has lost sight
 * of since the previous call, and returns what they see now. Later calls are cheap when nothing has
 * moved, as on most winter days.
 */
export function trackSightings(campaign: Campaign): () => Observation {
  const plain = (): Campaign => (isDraft(campaign) ? current(campaign) : campaign);
  let before = observe(plain());
  let isFirstCall = true;
  return () => {
    const state = plain();
    // A command that is not an advance calls only once, and may have changed anything.
    const isStill = !isFirstCall && isStillSince(state, before);
    if (isStill && state.date === before.date) return before;
    const now = isStill ? observedAgain(state, before) : observe(state);
    const knowledge = isStill ? withoutFadedContacts(state) : knowledgeAfter(state, before, now);
    if (knowledge !== state.knowledge) campaign.knowledge = knowledge;
    before = now;
    isFirstCall = false;
    return now;
  };
}
