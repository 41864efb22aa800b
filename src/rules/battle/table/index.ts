import type { Context } from '../../context';
import { roundHalfUp } from '../../../util';
import { bySide, ROLES } from '../../model/battle';
import type { Column, Reaction } from '../../model/battle';
import type { BattleResult } from '../../model/board';
import { unitAfterLoss } from '../casualties';
import type { Engagement, Side } from '../engagement';
import { lossesSoFar, reactionWithStar } from '../morale';
import { RESULTS_TABLE_SYSTEM } from '../system';
import type { BattleSystem } from '../system';
import { rollRound } from './round';

/**
 * Fights the whole battle on copies of the units, for a result that is to wait. Commanders roll
 * only when it is accepted.
 */
function resultOfTable(context: Context, engagement: Engagement, forced?: Column): BattleResult {
  const { settings } = context.campaign;
  const sides = bySide((role): Side & { withdraws: Reaction } => ({
    ...engagement[role],
    losses: [...engagement[role].losses],
    withdraws: 'fight on',
  }));
  const stays = ({ withdraws, units }: (typeof sides)['attacker']): boolean =>
    withdraws === 'fight on' && units.some(({ men }) => men > 0);
  do {
    const { blows } = rollRound(context, { ...engagement, ...sides }, forced);
    for (const role of ROLES) {
      const [side, blow] = [sides[role], blows[role]];
      side.units = side.units.map((unit) => unitAfterLoss(unit, blow));
      side.losses.push(blow.eliminated ? 100 : blow.loss);
      side.withdraws = reactionWithStar(
        settings,
        side.morale,
        lossesSoFar(side.losses),
        blow.starred,
      );
    }
  } while (stays(sides.attacker) && stays(sides.defender) && !settings.house.oneRound);

  const outcomes = bySide((role) => {
    const { units, losses, withdraws } = sides[role];
    const loss = roundHalfUp(lossesSoFar(losses.slice(engagement[role].losses.length)));
    return { losses: units.map(({ men }) => (men > 0 ? loss : 100)), withdraws };
  });
  return {
    system: RESULTS_TABLE_SYSTEM,
    referee: '',
    hours: null,
    ...outcomes,
    scars: [],
    board: null,
  };
}

export const RESULTS_TABLE_RULES: BattleSystem = {
  name: 'Results table',
  capabilities: {
    foughtInRounds: true,
    usesColumns: true,
    hasBoard: false,
    takesTypedResult: false,
    forecast: 'exact',
  },
  *fight(context, engagement, { rounds = Infinity, column, hold }) {
    if (hold && rounds > 0) yield resultOfTable(context, engagement, column);
    else for (let round = 0; round < rounds; round++) yield rollRound(context, engagement, column);
  },
};
