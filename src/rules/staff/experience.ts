import { sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { isSameList, reuseIfSame } from '../../util';
import { addDays } from '../calendar';
import { daysInYear } from '../dates/dates';
import { itemsAt } from '../hex-index';
import type { Staff } from '../model/staff';
import type { Town } from '../model/town';
import { enemiesBeside, strengthIn } from '../orders/force';
import type { Picture } from '../orders/picture';
import { garrisonInForce } from './frontier';

// What a staff learns as the war goes on, and remembers for longer than a contact lasts.

const GARRISON_DAYS = 60;
const UNTENABLE_DAYS = 60;

/** Notes the enemy that it sees in each town tonight. */
export function noteGarrisons(picture: Picture, staff: Staff): void {
  const { known, sees, enemiesAt } = picture;
  // An enemy in winter quarters stays there.
  const isWintry = picture.season.isWinterNear;
  const current = staff.garrisons.filter(
    ({ at, until }) => (isWintry || until > known.date) && !sees(at),
  );
  const seen = picture
    .enemyTowns()
    .filter(({ at }) => sees(at) && enemiesAt(at).length > 0)
    .map(({ at }) => ({
      at,
      strength: strengthIn(enemiesAt(at)),
      until: addDays(known.date, GARRISON_DAYS),
    }));
  staff.garrisons = [...current, ...seen];
}

/** Notes the towns that an enemy has taken since last night, and returns them. */
export function noteLosses({ known, faction, isEnemy }: Picture, staff: Staff): Town[] {
  const held = known.towns.filter(({ holder }) => holder === faction).map(({ id }) => id);
  let lost: Town[] = [];
  if (!isSameList(staff.held, held)) {
    const wasHeld = new Set(staff.held);
    lost = known.towns.filter(({ id, holder }) => isEnemy(holder) && wasHeld.has(id));
    staff.held = held;
  }
  const losses = staff.losses.filter(({ until }) => until > known.date);
  for (const { at } of lost) losses.push({ at, until: addDays(known.date, daysInYear(known)) });
  // If nothing has changed the old list is kept, so that its index by hex need not be made again.
  staff.losses = reuseIfSame(staff.losses, losses);
  return lost;
}

/** How often the faction has lost this town in the past year. */
export function timesLost({ losses }: Staff, hex: Hex): number {
  return itemsAt(losses, hex).length;
}

/** Whether the town has been lost so lately, or so often, that a commander thinks it cannot be kept. */
export function seemsUntenable({ known }: Picture, { losses }: Staff, hex: Hex): boolean {
  const [loss, another] = itemsAt(losses, hex);
  if (!loss) return false;
  return !!another || loss.until > addDays(known.date, daysInYear(known) - UNTENABLE_DAYS);
}

/** The strength that threw an operation back from this hex, or 0. */
export function repulseAt({ known }: Picture, { shelved }: Staff, hex: Hex): number {
  const repulses = shelved.filter(({ at, until }) => sameHex(at, hex) && until > known.date);
  return Math.max(0, ...repulses.map(({ opposition }) => opposition ?? 0));
}

/** The strength that the staff expects in a town. It assumes that a city is held in force. */
export function oppositionIn(picture: Picture, staff: Staff, town: Town): number {
  const { at, size } = town;
  const { known, sees, enemyMorale } = picture;
  const assumed = size === 'C' ? known.settings.garrison.C : garrisonInForce(known, town);
  return Math.max(
    strengthIn(enemiesBeside(picture, at)),
    staff.garrisons.find((each) => sameHex(each.at, at))?.strength ?? 0,
    repulseAt(picture, staff, at),
    sees(at) ? 0 : assumed * enemyMorale,
  );
}
