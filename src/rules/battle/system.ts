import type { Order } from '../commands';
import type { Context } from '../context';
import type { Role } from '../model/battle';
import type { EntryOf } from '../model/events';
import type { Engagement } from './engagement';

/** What a round did to one side. */
export interface Blow {
  eliminated: boolean;
  /** A percentage of its men and AFVs. */
  loss: number;
  /** Driven back a hex, whatever its morale. */
  starred: boolean;
}

export interface RoundOutcome {
  blows: Record<Role, Blow>;
  /** The system's own sums, for the journal. */
  working: Pick<EntryOf<'round'>, 'odds' | 'roll' | 'cell'>;
}

/** A system only says what happened in a round. The campaign applies it, the same way for all. */
export type BattleSystem = (
  context: Context,
  engagement: Engagement,
  order: Order<'battle'>,
) => RoundOutcome;
