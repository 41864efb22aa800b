import { idsOf } from '../../util';
import { isGuarded } from '../battle/automatic';
import { log } from '../context';
import type { Context } from '../context';
import { journalRefOf } from '../model/journal-parts';
import { pendingAttacks } from '../orders/contacts';

/**
 * Logs each battle that waits for the GM because a guarded unit is in it. A battle is logged again
 * only if a new enemy joins it or one of its units has moved, so that a GM who leaves it unfought
 * can let time run on.
 */
export function reportGuardedBattles(context: Context): void {
  const { campaign } = context;
  const guarded = campaign.units.filter((unit) => unit.guarded || unit.reportedEnemies.length > 0);
  if (guarded.length === 0) return;
  const reported = new Map(guarded.map((unit) => [unit, unit.reportedEnemies]));
  for (const unit of guarded) unit.reportedEnemies = [];

  for (const { attackers, defenders } of pendingAttacks(campaign).filter(isGuarded)) {
    const units = [...attackers, ...defenders];
    const involved = units.filter((unit) => unit.guarded);
    for (const unit of involved)
      unit.reportedEnemies = idsOf(attackers.includes(unit) ? defenders : attackers);
    const hasNewEnemy = involved.some((unit) =>
      unit.reportedEnemies.some((id) => !reported.get(unit)?.includes(id)),
    );
    if (!hasNewEnemy && units.every(({ hexesMoved }) => hexesMoved === 0)) continue;
    log(context, {
      kind: 'battle-waits',
      at: defenders[0]?.at ?? null,
      attackers: attackers.map(journalRefOf),
      defenders: defenders.map(journalRefOf),
    });
  }
}
