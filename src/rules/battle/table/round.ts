import { roll } from '../../dice';
import type { Role } from '../../model/battle';
import type { Blow, BattleSystem } from '../system';
import { oddsNow } from './odds';
import { cellAt } from './results-table';

const UNHARMED: Blow = { eliminated: false, loss: 0, starred: false };

export function eliminating(role: Role): Record<Role, Blow> {
  return { attacker: UNHARMED, defender: UNHARMED, [role]: { ...UNHARMED, eliminated: true } };
}

export function blowsOf(cell: string): Record<Role, Blow> {
  if (cell === 'AE') return eliminating('attacker');
  if (cell === 'DE') return eliminating('defender');
  const read = (half: string = ''): Blow => ({
    eliminated: false,
    loss: Number(half.replace(/\D/g, '')),
    starred: half.includes('*'),
  });
  const [left, right] = cell.split('/');
  return { attacker: read(left), defender: read(right) };
}

export const fightOnTable: BattleSystem = (context, engagement, order) => {
  const odds = oddsNow(context.campaign.settings, engagement, order.column);
  if (odds.overrun) {
    return { blows: eliminating(odds.overrun), working: { odds, roll: null, cell: null } };
  }
  // Keyed by the hex, so that ticking another unit in after an undo does not roll anew.
  const dice = roll(context, {
    die: '2D6',
    purpose: 'results',
    subject: engagement.at.join(','),
    prompt: `On the ${odds.column} column`,
  });
  const cell = cellAt(context.campaign.settings.resultsTable, odds.column, dice.total);
  return { blows: blowsOf(cell), working: { odds, roll: dice, cell } };
};
