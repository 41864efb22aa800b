import { hexKey } from '../../hex';
import { addDays, SHIFTS_A_DAY } from '../calendar';
import type { Day } from '../calendar';
import type { Context } from '../context';
import { memo } from '../../util';
import type { Campaign } from '../model/campaign';
import type { Town } from '../model/town';
import type { Unit } from '../model/unit';
import { runMarches } from '../movement/run-marches';
import { indexByHex } from '../hex-index';
import { isWinter, supportOfClass } from '../supply/support';
import type { SupplyLoad } from '../supply/trace';
import { runDusk, advanceClock } from '../time/advance';
import { plainCopy } from '../time/plain-copy';
import { garrisonShortfall } from '../towns/control';
import { isDummy, menToFeed } from '../units';

export const WARNING_DAYS = 60;

export interface Warnings {
  /** The first night on which each unit goes hungry or mutinies, within `WARNING_DAYS`. */
  units: { unit: Unit; hungry: Day | null; mutinies: Day | null }[];
  winter: ({ town: Town } & SupplyLoad)[];
  garrisons: { town: Town; short: number }[];
}

/**
 * The campaign with its date on the next day of winter, which may be today. Unchanged if there is
 * no winter.
 */
export const campaignInWinter = memo((campaign: Campaign): Campaign => {
  for (let days = 0; days <= 366; days++) {
    const then = { ...campaign, date: addDays(campaign.date, days) };
    if (isWinter(then)) return then;
  }
  return campaign;
});

/** Simulates marches and supply on a copy. No die is rolled, and no new plan is made. */
function unitWarnings(campaign: Campaign): Warnings['units'] {
  const copy = plainCopy(campaign);
  // A march may remove a dummy from `copy.units`, so this list keeps the original indexes.
  const units = [...copy.units];
  for (const unit of units) {
    // The warnings must not give away a hidden plan or the rolls of a blind.
    if (unit.march?.secret) unit.march = null;
    if (!isDummy(unit)) unit.blind = null;
  }
  const context: Context = {
    campaign: copy,
    night: false,
    override: false,
    logged: [],
    dice: { typed: [], ask: false, reroll: 0 },
  };
  const found = campaign.units.map((unit): Warnings['units'][number] => ({
    unit,
    hungry: null,
    mutinies: null,
  }));

  for (let shift = 0; shift < WARNING_DAYS * SHIFTS_A_DAY; shift++) {
    runMarches(context);
    if (copy.shift === SHIFTS_A_DAY) {
      runDusk(context);
      found.forEach((warning, index) => {
        const { at, hungry, mutiny, men, state, rollsAgain } = units[index] as Unit;
        if (!at || men === 0 || state === 'homeward') return;
        if (hungry) warning.hungry ??= copy.date;
        if (mutiny === 0 && (rollsAgain ?? '') <= copy.date) warning.mutinies ??= copy.date;
      });
    }
    advanceClock(copy);
  }
  const first = ({ hungry, mutinies }: Warnings['units'][number]): string =>
    [hungry, mutinies].filter(Boolean).sort()[0] ?? '';
  return found.filter(first).sort((a, b) => first(a).localeCompare(first(b)));
}

/** By town id: the men in it now, and the men it will support in winter. */
export const winterLoads = memo((campaign: Campaign): Map<string, SupplyLoad> => {
  const stacks = indexByHex(campaign.units);
  const winter = campaignInWinter(campaign);
  return new Map(
    campaign.towns.map(({ id, at, size }) => [
      id,
      { men: menToFeed(stacks.get(hexKey(at)) ?? []), supports: supportOfClass(winter, size) },
    ]),
  );
});

/** What will go wrong if nothing changes. */
export const warningsOf = memo((campaign: Campaign): Warnings => {
  const stacks = indexByHex(campaign.units);
  const loads = winterLoads(campaign);
  return {
    units: unitWarnings(campaign),
    winter: campaign.towns
      .map((town) => ({ town, ...(loads.get(town.id) as SupplyLoad) }))
      .filter(({ men, supports }) => men > supports),
    garrisons: campaign.towns
      .map((town) => ({
        town,
        short: garrisonShortfall(campaign, town, stacks.get(hexKey(town.at)) ?? []),
      }))
      .filter(({ short }) => short > 0),
  };
});
