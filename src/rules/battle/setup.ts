import { sameHex } from '../../hex';
import { idsOf, sortBy } from '../../util';
import type { Column, PausedBattle } from '../model/battle';
import type { JournalPoint } from '../model/brief';
import type { Campaign } from '../model/campaign';
import type { ScoutingTerms } from '../model/scouting';
import type { PlacedUnit } from '../model/unit';
import { isAtSea } from '../movement/medium';
import { isPlaced } from '../units';
import { unitsThatCouldJoin } from './engagement';
import type { BattleTerms } from './engagement';
import { battleEntries, journalEnd, journalStartOf } from './entries';
import { battleUnderWay } from './paused';
import { RESULTS_TABLE_SYSTEM, usualSystem } from './system';

/** What the GM has chosen for one battle: who fights, under which system, and on what terms. */
export interface BattleSetup extends BattleTerms {
  system: string;
  /** A forced column of the results table, or null to go by the odds. */
  column: Column | null;
  /** Null for no scouting phase. */
  scouting: ScoutingTerms | null;
  /** Where this battle's journal entries can start. */
  since: JournalPoint;
}

export function newSetup(
  campaign: Campaign,
  attackers: PlacedUnit[],
  defenders: PlacedUnit[],
): BattleSetup {
  // The boards show land.
  const isNaval = [...attackers, ...defenders].some((unit) => isAtSea(campaign, unit));
  return {
    attackers: idsOf(attackers),
    defenders: idsOf(defenders),
    attack: 1,
    defence: 1,
    system: isNaval ? RESULTS_TABLE_SYSTEM : usualSystem(campaign),
    column: null,
    scouting: null,
    since: journalEnd(campaign),
  };
}

/** A paused battle goes on under the system that it was begun with, if it has been begun. */
function systemOfPaused(campaign: Campaign, { board, attacker }: PausedBattle): string {
  if (board) return board.system;
  return attacker.losses.length > 0 ? RESULTS_TABLE_SYSTEM : usualSystem(campaign);
}

export function resumedSetup(campaign: Campaign, paused: PausedBattle): BattleSetup {
  return {
    attackers: paused.attacker.units,
    defenders: paused.defender.units,
    attack: paused.attacker.multiplier,
    defence: paused.defender.multiplier,
    system: systemOfPaused(campaign, paused),
    column: paused.column,
    scouting: null,
    since: journalStartOf(campaign, paused),
  };
}

/**
 * The setup without the dummies that have been revealed since, and with the reserves that have
 * joined. It is derived from the campaign, so it follows undo.
 */
export function currentSetup<Setup extends BattleSetup>(campaign: Campaign, setup: Setup): Setup {
  const paused = battleUnderWay(campaign, setup);
  if (paused)
    return {
      ...setup,
      attackers: paused.attacker.units,
      defenders: paused.defender.units,
      system: paused.board?.system ?? setup.system,
    };
  const dummies = battleEntries(campaign, setup).flatMap((entry) =>
    entry.kind === 'revealed' && entry.men.to === 0 ? [entry.unit.id] : [],
  );
  if (dummies.length === 0) return setup;
  const real = (ids: string[]): string[] => ids.filter((id) => !dummies.includes(id));
  return { ...setup, attackers: real(setup.attackers), defenders: real(setup.defenders) };
}

export type Candidates = Record<'attackers' | 'defenders', PlacedUnit[]>;

/** Each side's units, with those that could join it. Null if a side's first unit has left the map. */
export function candidatesFor(campaign: Campaign, terms: BattleTerms): Candidates | null {
  const placed = campaign.units.filter(isPlaced);
  const attacker = placed.find(({ id }) => id === terms.attackers[0]);
  const defender = placed.find(({ id }) => id === terms.defenders[0]);
  if (!attacker || !defender) return null;
  const near = unitsThatCouldJoin(campaign, attacker, defender);
  const side = (chosen: string[], nearby: PlacedUnit[], enemies: string[]): PlacedUnit[] =>
    placed.filter(
      (unit) => chosen.includes(unit.id) || (nearby.includes(unit) && !enemies.includes(unit.id)),
    );
  return {
    attackers: side(terms.attackers, near.attacker, terms.defenders),
    // The first defender decides where the battle is, so those in its hex are listed first.
    defenders: sortBy(side(terms.defenders, near.defender, terms.attackers), ({ at }) =>
      Number(!sameHex(at, defender.at)),
    ),
  };
}

/** Each side in the order of `candidatesFor`, which is then the order of its units' dice. */
export function inListOrder<Terms extends BattleTerms>(campaign: Campaign, terms: Terms): Terms {
  const candidates = candidatesFor(campaign, terms);
  const sorted = (role: keyof Candidates): string[] =>
    sortBy(terms[role], (id) => candidates?.[role].findIndex((unit) => unit.id === id) ?? 0);
  return { ...terms, attackers: sorted('attackers'), defenders: sorted('defenders') };
}
