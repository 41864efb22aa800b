import type { Cause, Reason } from '../rules';

const REASONS: Record<Cause, (name: string) => string> = {
  undefended: () => 'no enemy is known to be there',
  weaker: (name) => `${name} looks the weaker`,
  vetoed: () => 'the GM has vetoed it',
  'new-aim': () => 'its aim has changed',
};

/** Why a commander or a staff decided something, as a clause that can follow a colon. */
export function reasonText({ cause, name = 'the enemy' }: Reason): string {
  return REASONS[cause](name);
}
