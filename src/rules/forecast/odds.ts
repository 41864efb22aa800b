import type { Engagement } from '../battle/engagement';
import type { Blow } from '../battle/system';
import { columnFor } from '../battle/table/odds';
import { cellAt } from '../battle/table/results-table';
import { blowsOf, eliminating } from '../battle/table/round';
import { sum } from '../lists';
import type { Column, Role } from '../model/battle';
import type { Campaign } from '../model/campaign';
import { firstFortune } from './fortunes';
import type { Fortune } from './fortunes';

/** With this many, a share's standard error is at most 0.16 of a percentage point. */
const TRIALS = 100_000;
/** Each trial rolls for every commander, so very large sides get fewer: 0.25 of a point. */
const FEWEST_TRIALS = 40_000;

export interface Forecast {
  attackerWins: number;
  defenderWins: number;
  neither: number;
  /** The mean loss of each side, with those who surrender and the AFVs left behind. */
  losses: Record<Role, { men: number; afvs: number }>;
}

/** Mulberry32, always from the same seed: a forecast is steady, and never touches the campaign's dice. */
function ownDice(): (sides: number) => number {
  let state = 0x2000_0701;
  return (sides) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return 1 + Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * sides);
  };
}

/** The chances of a battle on the results table, fought out from where it stands. */
export function forecastBattle(
  campaign: Campaign,
  engagement: Engagement,
  forced?: Column,
): Forecast {
  const { settings } = campaign;
  const die = ownDice();
  const sides = [engagement.attacker, engagement.defender] as const;
  const starts = sides.map((side) => firstFortune(campaign, engagement.at, side)) as [
    Fortune,
    Fortune,
  ];
  const trials = sum(sides, ({ units }) => units.length) > 8 ? FEWEST_TRIALS : TRIALS;

  // Like blows are one object, so that each fortune is worked out once.
  const known = new Map<string, Blow>();
  const shared = (blow: Blow): Blow =>
    known.get(JSON.stringify(blow)) ?? (known.set(JSON.stringify(blow), blow), blow);
  const results = new Map<string, [Blow, Blow]>();
  const resultOf = (key: string, blows: () => Record<Role, Blow>): [Blow, Blow] => {
    if (!results.has(key)) results.set(key, [shared(blows().attacker), shared(blows().defender)]);
    return results.get(key) as [Blow, Blow];
  };

  function fightOut(): [Fortune, Fortune] {
    const fortunes: [Fortune, Fortune] = [...starts];
    const ccrs = sides.map(({ units }) => units.map(({ commander }) => commander.ccr));
    const strength = (index: 0 | 1): number => {
      const { units, strength: troops } = fortunes[index];
      const commanders = (ccrs[index] ?? []).reduce(
        (total, ccr, at) => total + (units[at]?.men ? ccr : 0),
        0,
      );
      return (troops + commanders * settings.ccrStrength) * sides[index].multiplier;
    };
    do {
      const { column, overrun } = columnFor(settings, strength(0), strength(1), forced);
      const cell = overrun ?? cellAt(settings.resultsTable, column, die(6) + die(6));
      const blows = resultOf(cell, () => (overrun ? eliminating(overrun) : blowsOf(cell)));
      for (const index of [0, 1] as const) {
        const { loss } = blows[index];
        fortunes[index] = fortunes[index].after(blows[index]);
        if (loss > 0)
          ccrs[index] = (ccrs[index] ?? []).map((ccr) => (die(100) <= loss ? die(6) : ccr));
      }
    } while (fortunes[0].stays && fortunes[1].stays && !settings.house.oneRound);
    return fortunes;
  }

  const tally = { attackerWins: 0, defenderWins: 0, neither: 0 };
  const losses = { attacker: { men: 0, afvs: 0 }, defender: { men: 0, afvs: 0 } };
  for (let trial = 0; trial < trials; trial++) {
    const [attacker, defender] = fightOut();
    tally[
      attacker.stays === defender.stays
        ? 'neither'
        : attacker.stays
          ? 'attackerWins'
          : 'defenderWins'
    ]++;
    for (const kind of ['men', 'afvs'] as const) {
      losses.attacker[kind] += (starts[0].left[kind] - attacker.left[kind]) / trials;
      losses.defender[kind] += (starts[1].left[kind] - defender.left[kind]) / trials;
    }
  }
  return {
    attackerWins: tally.attackerWins / trials,
    defenderWins: tally.defenderWins / trials,
    neither: tally.neither / trials,
    losses,
  };
}
