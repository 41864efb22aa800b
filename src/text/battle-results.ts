import { systemById } from '../rules';
import type { BattleResult, Reaction, Role } from '../rules';
import { formatNumber } from './phrases';

export const VICTOR_NAMES: Record<Role | 'neither', string> = {
  attacker: 'The attackers',
  defender: 'The defenders',
  neither: 'Neither',
};

export const REACTION_NAMES: Record<Reaction, string> = {
  'fight on': 'Stay',
  'fall back': 'Fall back',
  retreat: 'Retreat',
  flee: 'Flee',
};

/** Which system and referee gave a battle's result: `Corps`, `Tabletop (Don)`. */
export function resultSourceName({
  system,
  referee,
}: Pick<BattleResult, 'system' | 'referee'>): string {
  const name =
    system === 'mean' ? 'the mean of two referees' : (systemById(system)?.name ?? system);
  return referee ? `${name} (${referee})` : name;
}

export function durationText(hours: number): string {
  return `${formatNumber(hours)} ${hours === 1 ? 'hour' : 'hours'}`;
}
