import { systemCalled } from '../rules';
import type { Reaction, Role, Verdict } from '../rules';
import { figure } from './phrases';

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
export function verdictName({ system, referee }: Pick<Verdict, 'system' | 'referee'>): string {
  const name =
    system === 'mean' ? 'the mean of two referees' : (systemCalled(system)?.name ?? system);
  return referee ? `${name} (${referee})` : name;
}

export function durationText(hours: number): string {
  return `${figure(hours)} ${hours === 1 ? 'hour' : 'hours'}`;
}
