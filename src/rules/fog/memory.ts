import { current, isDraft } from 'immer';
import { hexKey } from '../../hex';
import type { Hex } from '../../hex';
import { addDays } from '../calendar';
import type { Day } from '../calendar';
import { memo, sharing } from '../../util';
import type { Campaign } from '../model/campaign';
import type { Contact, Knowledge } from '../model/fog';
import type { PlacedUnit, Unit } from '../model/unit';
import { isPlaced } from '../units';
import { contactsIn, contactWith, lookoutsOf, notices, sightFrom } from './sight';
import type { Lookout, Sight } from './sight';

// What is in sight is worked out when it is asked for. Only what has passed out of sight is stored.

/** One look round by everybody. */
interface Look {
  date: Day;
  lookouts: Lookout[];
  sight: Sight;
  contacts: Map<string, Contact[]>;
  holders: Map<string, string | null>;
  /** Each card, which an advance goes on changing in place, and how it stood. */
  units: Map<string, { unit: Unit; steps: number; blind: number | null }>;
}

/** What has moved between two looks, and what was seen on the way. */
interface Passage {
  units: PlacedUnit[];
  /** The hexes that each mover has entered. */
  ways: Map<PlacedUnit, Hex[]>;
  /** Seen by those who stood still, and by those who passed. */
  watched: Sight;
  swept: Sight;
}

const NO_HEXES = new Set<number>();

const lookRound = memo((campaign: Campaign): Look => {
  const lookouts = lookoutsOf(campaign);
  const sight = sightFrom(campaign, lookouts);
  return {
    date: campaign.date,
    lookouts,
    sight,
    contacts: new Map(
      [...sight].map(([viewer, hexes]) => [viewer, contactsIn(campaign, viewer, hexes)]),
    ),
    holders: new Map(campaign.towns.map(({ id, holder }) => [id, holder])),
    units: new Map(
      campaign.units.map((unit) => [
        unit.id,
        { unit, steps: unit.trail.length, blind: unit.blindNumber },
      ]),
    ),
  };
});

function passageSince(campaign: Campaign, before: Look, now: Look): Passage {
  // With those that have come to their end since.
  const units = [...new Map([...before.units, ...now.units]).values()]
    .map(({ unit }) => unit)
    .filter(isPlaced);
  const ways = new Map(
    units
      .map((unit): [PlacedUnit, Hex[]] => [
        unit,
        unit.trail.slice(before.units.get(unit.id)?.steps ?? Infinity),
      ])
      .filter(([, way]) => way.length > 0),
  );
  const byCode = new Map([...ways].map(([{ id }, way]) => [id, way]));
  const wayOf = ({ unit }: Lookout): Hex[] => byCode.get(unit ?? '') ?? [];
  const still = ways.size > 0 ? before.lookouts.filter((each) => wayOf(each).length === 0) : [];
  const passing = before.lookouts.flatMap((each) => wayOf(each).map((at) => ({ ...each, at })));
  return { units, ways, watched: sightFrom(campaign, still), swept: sightFrom(campaign, passing) };
}

/** Movers where they were last seen from a post, and those who stood still where a mover passed them. */
function glimpses(
  campaign: Campaign,
  viewer: string,
  before: Look,
  { units, ways, watched, swept }: Passage,
): Contact[] {
  if (ways.size === 0) return [];
  return units.flatMap((unit) => {
    const way = ways.get(unit);
    const hexes = (way ? watched : swept).get(viewer) ?? NO_HEXES;
    const at = (way ?? [unit.at]).findLast((hex) => notices(campaign, viewer, hexes, unit, hex));
    // A blind may have been revealed since, out of sight.
    return at ? [contactWith(campaign, unit, at, before.units.get(unit.id)?.blind)] : [];
  });
}

export function isFresh({ date, settings }: Campaign): (contact: Contact) => boolean {
  const faded = addDays(date, -settings.fadeDays);
  return (contact) => contact.date >= faded;
}

function lostContacts(
  campaign: Campaign,
  known: Knowledge,
  before: Look,
  now: Look,
  passage: Passage,
): Contact[] {
  const { viewer } = known;
  const inSight = new Set(now.contacts.get(viewer)?.map(({ unit }) => unit));
  const lately = [
    ...(before.contacts.get(viewer) ?? []),
    ...glimpses(campaign, viewer, before, passage),
  ];
  const latest = new Map(
    lately.filter(({ unit }) => !inSight.has(unit)).map((each) => [each.unit, each]),
  );
  // Nobody looks for a unit that has come to its end in plain sight, or that the GM has hidden.
  const isMissed = ({ unit: code }: Contact): boolean => {
    const [living, was] = [now, before].map(({ units }) => units.get(code ?? '')?.unit);
    if (living) return !living.hiddenFrom.includes(viewer);
    return (
      !!was?.at && ![before, now].some(({ sight }) => sight.get(viewer)?.has(hexKey(was.at as Hex)))
    );
  };
  return [
    ...known.contacts.filter(({ unit }) => !inSight.has(unit) && !latest.has(unit)),
    ...[...latest.values()].filter(isMissed),
  ].filter(isFresh(campaign));
}

/** Whoever loses a town knows who has taken it. */
function lostTowns(
  campaign: Campaign,
  known: Knowledge,
  before: Look,
  now: Look,
  { swept }: Passage,
): Knowledge['towns'] {
  const [was, passed, is] = [before.sight, swept, now.sight].map(
    (sight) => sight.get(known.viewer) ?? NO_HEXES,
  );
  const remembered = new Map(known.towns.map((town) => [town.id, town]));
  return campaign.towns.flatMap(({ id, at, holder }) => {
    const key = hexKey(at);
    if (is?.has(key)) return [];
    if (passed?.has(key)) return [{ id, holder, date: now.date }];
    if (!was?.has(key)) return remembered.get(id) ?? [];
    const held = before.holders.get(id) ?? null;
    return [{ id, holder: held === known.viewer ? holder : held, date: before.date }];
  });
}

export function knowledgeOf({ knowledge }: Campaign, viewer: string): Knowledge {
  return knowledge.find((each) => each.viewer === viewer) ?? { viewer, contacts: [], towns: [] };
}

function knowledgeAfter(campaign: Campaign, before: Look, now: Look): Knowledge[] {
  const passage = passageSince(campaign, before, now);
  const all = [...now.sight.keys()].map((viewer) => {
    const known = knowledgeOf(campaign, viewer);
    const contacts = sharing(known.contacts, lostContacts(campaign, known, before, now, passage));
    const towns = sharing(known.towns, lostTowns(campaign, known, before, now, passage));
    return contacts === known.contacts && towns === known.towns
      ? known
      : { ...known, contacts, towns };
  });
  return sharing(
    campaign.knowledge,
    all.filter(({ contacts, towns }) => contacts.length + towns.length > 0),
  );
}

/** Gives a function that has every side remember what it has lost sight of since it was last called. */
export function keepWatch(campaign: Campaign): () => void {
  const plain = (): Campaign => (isDraft(campaign) ? current(campaign) : campaign);
  let before = lookRound(plain());
  return () => {
    const state = plain();
    const now = lookRound(state);
    const knowledge = knowledgeAfter(state, before, now);
    if (knowledge !== state.knowledge) campaign.knowledge = knowledge;
    before = now;
  };
}
