import { hexKey, steps } from '../../hex';
import type { Hex } from '../../hex';
import { log } from '../context';
import type { Context } from '../context';
import { hostile } from '../factions';
import { meet } from '../fog/blinds';
import type { Campaign } from '../model/campaign';
import { nameOf } from '../model/journal-parts';
import type { PlacedUnit, Unit } from '../model/unit';
import { byHex } from '../places';
import { isPlaced } from '../units';
import { paceOf, stepCost } from './pace';
import { stepAlongMarch } from './step';

/** Every step of this shift in order: the k-th of n falls at k/n, and ties go in file order. */
function stepOrder(campaign: Campaign, marching: PlacedUnit[]): PlacedUnit[] {
  const cost = stepCost(campaign);
  const all = marching.flatMap((unit) => {
    const { route = [], progress = 0 } = unit.march ?? {};
    const n = paceOf(campaign, unit);
    let k = unit.hexesMoved - progress;
    // No step costs less than a quarter.
    return steps([unit.at, ...route.slice(0, 4 * n + 1)])
      .map((step) => ({ unit, n, k: (k += cost(...step)) }))
      .filter((step) => step.k <= n);
  });
  return all.sort((a, b) => a.k * b.n - b.k * a.n).map(({ unit }) => unit);
}

/** One shift's marches, side by side. */
export function runMarches(context: Context): void {
  const { campaign } = context;
  const marching = campaign.units.filter(isPlaced).filter(({ march }) => march);
  if (marching.length === 0) return;
  const stacks = new Map(byHex(campaign.units));
  const stackAt = (hex: Hex): PlacedUnit[] => stacks.get(hexKey(hex)) ?? [];
  const halted = new Set<Unit>();

  for (const unit of stepOrder(campaign, marching)) {
    const next = unit.march?.route[0];
    if (!unit.march || !next || halted.has(unit) || unit.men === 0) continue;
    const ahead = stackAt(next).filter(
      (other) => other.men > 0 && hostile(campaign, unit.faction, other.faction),
    );
    // Contact shows what both are, and a dummy is no longer in the way.
    const [[marcher], enemies] = ahead.length > 0 ? meet(context, [unit], ahead) : [[unit], []];
    if (!marcher) continue;
    if (enemies.length > 0) {
      if (!unit.march.halted) {
        log(context, {
          kind: 'contact',
          at: unit.at,
          unit: nameOf(unit),
          enemies: enemies.map(nameOf),
          halted: true,
        });
      }
      unit.march.halted = true;
      halted.add(unit);
      continue;
    }
    stacks.set(
      hexKey(unit.at),
      stackAt(unit.at).filter((other) => other !== unit),
    );
    stacks.set(hexKey(next), [...stackAt(next), unit]);
    stepAlongMarch(context, unit);
  }

  // With terrain costs, a hex may take more than what is left of a shift.
  for (const unit of marching) {
    if (unit.march && !halted.has(unit))
      unit.march.progress += Math.max(0, paceOf(campaign, unit) - unit.hexesMoved);
  }
}
