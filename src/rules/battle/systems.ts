import { onBoard } from './board/system';
import { COHESION } from './cohesion';
import { CORPS } from './corps';
import { SURVIVABILITY } from './survivability';
import type { BattleSystem } from './system';
import { RESULTS } from './table';
import { TABLETOP } from './tabletop';

export const SYSTEMS: Record<string, BattleSystem> = {
  table: RESULTS,
  corps: onBoard(CORPS),
  survivability: onBoard(SURVIVABILITY),
  cohesion: onBoard(COHESION),
  tabletop: TABLETOP,
};

/** A result may come from a system that this version does not have. */
export function systemCalled(id: string): BattleSystem | undefined {
  return Object.hasOwn(SYSTEMS, id) ? SYSTEMS[id] : undefined;
}
