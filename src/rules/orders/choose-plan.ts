import { hexesInRange, sameHex, uniqueHexes } from '../../hex';
import type { Hex } from '../../hex';
import { minOf, sortBy, takeLowest } from '../../util';
import { log } from '../context';
import type { Context } from '../context';
import { roll } from '../dice';
import { groundOf, townAt } from '../ground';
import { areAlike, placeName } from '../places';
import { journalRefOf } from '../model/journal-parts';
import type { Roll } from '../model/journal-parts';
import { planIndexForRoll } from '../movement/plans';
import { shun, shuns, withAutomaticDice } from './commander';
import type { Commander } from './commander';
import { logDecision } from './decisions';
import { Force } from './force';
import { setOut } from './marching';
import { MOST_TRIED, plansOfComrades } from './options';
import type { Option } from './options';
import type { Picture } from './picture';
import { hexesInDays } from './scale';
import { wayThrough } from './ways';
import type { Way } from './ways';

/** An option, with a way to carry it out. */
interface Choice {
  option: Option;
  way: Way;
  cost: number;
  /** The hex that a roundabout way is named after. */
  by: Hex | null;
}

/** A plan that costs this much more than the best is not a real choice. */
const MARGIN = 4;
const HUNGRY_NIGHT_COST = 10;
/** A place with no way to it is not searched for again within this many days. */
const RETRY_DAYS = 30;
/** A march of so many days on foot is worth planning by three routes. */
const LONG_MARCH_DAYS = 1.5;
/** Another route may be this many times as long, and pass this many hexes to one side. */
const LONGEST_ROUTE = 1.35;
const FLANK = 4;

/** Rolls a D6 among three plans. With fewer there is no roll, and the first stands. */
export function pickOfThree<Item>(
  context: Context,
  subject: string,
  plans: [Item, ...Item[]],
): { picked: Item; roll: Roll | null } {
  if (plans.length < 3) return { picked: plans[0], roll: null };
  const dice = roll(withAutomaticDice(context), {
    die: 'D6',
    purpose: 'plan',
    subject,
    prompt: '',
  });
  return { picked: plans[planIndexForRoll(dice.total)] ?? plans[0], roll: dice };
}

function wayFor(picture: Picture, force: Force, { purpose }: Option, via: Hex[]): Way | null {
  return wayThrough(picture, force, via, purpose === 'post');
}

function nameOf({ known }: Picture, { option, by }: Choice): string {
  return by ? `${option.name()} by way of ${placeName(known, by)}` : option.name();
}

/** The same march by way of other towns or to either flank, where that is new and no hungrier. */
function otherRoutes(picture: Picture, force: Force, best: Choice): Choice[] {
  const { known, between } = picture;
  const { option, way: direct } = best;
  const { target } = option;
  const middle = direct.route[direct.route.length >> 1];
  const isLong = direct.route.length >= hexesInDays(known, LONG_MARCH_DAYS);
  if (!isLong || !middle || option.why().cause !== 'orders') return [];
  const { grid, terrain } = groundOf(known.map);
  const longest = LONGEST_ROUTE * direct.route.length;
  const length = (hex: Hex): number => between(force.at, hex) + between(hex, target);
  const flanks = hexesInRange(grid, middle, FLANK).filter(
    (hex) => terrain(hex) !== 'water' && !townAt(known, hex),
  );
  const choices = [best];
  const isApart = (hex: Hex): boolean =>
    choices.every(({ way }) => way.route.every((each) => between(each, hex) > 1));
  const waypoints = [...picture.friendlyTowns().map(({ at }) => at), ...flanks].filter(
    (hex) => length(hex) <= longest && between(force.at, hex) > 1,
  );
  let tried = 0;
  for (const hex of sortBy(waypoints, (each) => length(each) - (townAt(known, each) ? 2 : 0))) {
    if (choices.length === 3 || tried === MOST_TRIED) break;
    if (!isApart(hex) || choices.some(({ by }) => by && areAlike(known, by, hex))) continue;
    tried++;
    const way = wayFor(picture, force, option, [hex, target]);
    if (!way || way.hungry > direct.hungry || way.route.length > longest) continue;
    if (uniqueHexes(way.route).length < way.route.length) continue;
    choices.push({ option, way, cost: best.cost, by: hex });
  }
  return choices.slice(1);
}

/** Whether more searches could give the best plan the two rivals that a roll needs. */
function couldMakeThree(best: Choice, found: Choice[], untried: Option[]): boolean {
  const rivals = untried.filter(({ cost }) => cost <= best.cost + MARGIN).length;
  return rivals > 0 && found.length + rivals >= 3;
}

/** If a unit in the same hex is about to do one of these things, that is the only real choice. */
function keepingTogether(commander: Commander, options: Option[]): Option[] {
  if (options.length < 2) return options;
  const plans = plansOfComrades(commander);
  const shared = options.find(({ purpose, target }) =>
    plans.some((plan) => plan.purpose === purpose && sameHex(plan.target, target)),
  );
  if (!shared) return options;
  const cost = minOf(options, (each) => each.cost) - 2 * MARGIN;
  return options.map((option) => (option === shared ? { ...option, cost } : option));
}

/**
 * Picks one of the three best options that can be carried out, and sets out. If none can, it
 * returns what stops the best of them.
 */
export function choosePlan(
  context: Context,
  commander: Commander,
  options: Option[],
): 'chosen' | 'no-way' | 'no-food' | 'no-target' {
  const { unit, picture } = commander;
  const { known } = picture;
  const open = keepingTogether(
    commander,
    options.filter(({ target }) => !shuns(known, unit, target)),
  );
  if (open.length === 0) return 'no-target';
  const force = new Force(known, [unit]);
  const found: Choice[] = [];
  let obstacle: 'no-way' | 'no-food' | undefined;
  const nearest = takeLowest(open, MOST_TRIED, ({ cost }) => cost);
  for (const [index, option] of nearest.entries()) {
    const { purpose, target, returnsTo, cost, hunger = 0 } = option;
    const fed = found.filter(({ way }) => way.hungry === 0);
    if (fed.length === 3 || (fed[0] && !couldMakeThree(fed[0], found, nearest.slice(index)))) break;
    const isAlike = ({ option: other }: Choice): boolean =>
      other.purpose === purpose && areAlike(known, other.target, target);
    if (found.some(isAlike)) continue;
    const way = wayFor(picture, force, option, returnsTo ? [target, returnsTo] : [target]);
    if (way && way.hungry <= hunger) {
      found.push({ option, way, cost: cost + HUNGRY_NIGHT_COST * way.hungry, by: null });
    } else {
      obstacle ??= way ? 'no-food' : 'no-way';
      shun(known, unit, target, RETRY_DAYS);
    }
  }
  const [best, ...rest] = sortBy(found, ({ cost }) => cost);
  if (!best) return obstacle ?? 'no-target';

  const rivals = rest.filter(({ cost }) => cost <= best.cost + MARGIN);
  if (rivals.length < 2) rivals.push(...otherRoutes(picture, force, best));
  const choices: [Choice, ...Choice[]] = [best, ...rivals.slice(0, 2)];
  const { picked, roll } = pickOfThree(context, unit.id, choices);
  const { purpose, target } = picked.option;
  const name = nameOf(picture, picked);
  const why = picked.option.why();
  if (roll) {
    const plans = choices.map((each) => (each === picked ? name : nameOf(picture, each)));
    log(context, { kind: 'planned', at: unit.at, unit: journalRefOf(unit), plans, roll, why });
  } else {
    logDecision(context, commander, name, why);
  }
  setOut(context, picture, force, { name, purpose, target }, picked.way);
  return 'chosen';
}
