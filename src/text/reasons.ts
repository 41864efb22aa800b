import type { Cause, Reason } from '../rules';
import { men } from './phrases';

/** Each is given the enemy in words, such as `2nd Rifles, some 600 men,`, and the unit's own men. */
const REASONS: Record<Cause, string | ((enemy: string, own: string) => string)> = {
  undefended: 'no garrison is known to be there',
  unseen: 'no scout has been there, and it may be lightly held',
  weaker: (enemy) => `${enemy} can be beaten`,
  'own-people': 'its people are loyal, and waiting',
  threatened: (enemy) => `${enemy} has been seen nearby`,
  frontier: 'it lies nearest to the enemy',
  aim: 'that is the aim of the war',
  orders: 'those are its orders',
  posted: 'the staff wants it there',
  quiet: 'somebody must watch the roads',
  hiding: 'it is time to keep out of sight',
  hungry: (_, own) => `${own} cannot be fed where they stand`,
  winter: 'the campaigning season is over',
  'crowded-winter': (_, own) => `${own} would starve where they stand before summer`,
  summer: 'it is time to take the field',
  losses: (_, own) => `it is down to ${own}`,
  'driven-back': 'the men have been driven back, and need rest',
  'post-lost': 'its post is lost',
  stronger: (enemy) => `${enemy} is too strong`,
  vanished: 'the enemy is no longer there',
  friendly: 'the town is in friendly hands already',
  neutral: 'no enemy holds it after all',
  fallen: 'the town is in other hands',
  'no-way': 'there is no way through',
  'no-food': 'the men could not be fed on the march',
  'too-slow': 'it has taken too long',
  'no-units': 'it has no unit free',
  vetoed: 'the GM has vetoed it',
  'new-aim': 'its aim has changed',
  done: 'the work is done',
  'no-target': 'it knows of nothing left to take',
  'too-weak': 'it lacks the men or the food for any target',
  'no-threat': 'no enemy threatens its towns',
  arrived: 'its men have got away',
};

/** Why a commander or a staff decided something, as a clause that can follow a colon. */
export function reasonText({ cause, name, men: count = 0 }: Reason): string {
  const reason = REASONS[cause];
  if (typeof reason === 'string') return reason;
  const enemy = name ? `${name}, some ${men(count)},` : `a force of some ${men(count)}`;
  return reason(enemy, men(count));
}

/** `Take Kalisz` as it reads after “decides to”. */
export function planText(name: string): string {
  return name.charAt(0).toLowerCase() + name.slice(1);
}
