import type { Hex } from '../../hex';
import { once, shallowCopy } from '../../util';
import { newCampaign } from '../model/campaign';
import type { Campaign } from '../model/campaign';
import type { Faction } from '../model/faction';
import { completeTown, townSchema } from '../model/town';
import type { Town } from '../model/town';

// The campaign as one faction knows it. Its lists are filled by loops, because `map` gives
// arrays of two internal kinds, and the JavaScript engine compiles a rule again when it meets both.

/** What a faction has to go by. */
export interface Viewpoint {
  faction: string;
  friends: Set<string | null>;
  sees: (hex: Hex) => boolean;
  /** By id, who held each town that is out of sight when it was last seen. */
  lastHolders: Map<string, string | null>;
}

const blankCampaign = once(() => shallowCopy(newCampaign({ map: { rows: ['.'] } })));
const blankTown = once(() => completeTown(townSchema.parse({ id: '?', at: [0, 0], size: 'C' })));

function foreignTown(town: Town, { friends, sees, lastHolders }: Viewpoint): Town {
  const { id, name, at, size, owner } = town;
  let holder = sees(at) ? town.holder : lastHolders.get(id);
  if (holder === undefined) holder = friends.has(owner) ? null : owner;
  return { ...blankTown(), id, name, at, size, owner, holder };
}

function knownTowns({ towns }: Campaign, viewpoint: Viewpoint): Town[] {
  const known: Town[] = [];
  for (const town of towns)
    known.push(viewpoint.friends.has(town.holder) ? town : foreignTown(town, viewpoint));
  return known;
}

function knownFactions({ factions }: Campaign, { faction }: Viewpoint): Faction[] {
  const known: Faction[] = [];
  for (const each of factions)
    known.push(each.id === faction ? each : { ...each, aim: null, operation: null });
  return known;
}

export function knownCampaign(campaign: Campaign, viewpoint: Viewpoint): Campaign {
  const { map, settings, calendar, date, shift, seed } = campaign;
  return {
    ...blankCampaign(),
    map,
    settings,
    calendar,
    date,
    shift,
    seed,
    factions: knownFactions(campaign, viewpoint),
    towns: knownTowns(campaign, viewpoint),
    spent: campaign.spent.filter(({ at }) => viewpoint.sees(at)),
  };
}
