import type { ParsedCommand } from '../commands';
import type { Context } from '../context';
import type { Reaction, Role } from '../model/battle';
import type { Verdict } from '../model/board';
import type { JournalEntryOf } from '../model/journal';
import type { BoardRules } from './board/rules';
import type { Engagement } from './engagement';

/** What a round did to one side. */
export interface Blow {
  eliminated: boolean;
  /** A percentage of its men and AFVs. */
  loss: number;
  /** Driven back a hex, whatever its morale. */
  starred: boolean;
  /** From a verdict: each unit's own percentage, and what the side does, whatever its morale. */
  byUnit?: number[];
  reaction?: Reaction;
}

export interface Round {
  blows: Record<Role, Blow>;
  /** The system's own sums, for the journal. */
  working:
    | Pick<JournalEntryOf<'round'>, 'kind' | 'odds' | 'roll' | 'cell'>
    | Pick<JournalEntryOf<'fought'>, 'kind' | 'system' | 'referee' | 'hours' | 'board'>;
}

/** A system only says what happened. The campaign applies it, the same way for all. */
export interface BattleSystem {
  name: string;
  /** Gives rounds until the campaign says that it is over, or one verdict. If it stops short of that, the battle is paused. */
  fight: (
    context: Context,
    engagement: Engagement,
    order: ParsedCommand<'battle'>,
  ) => Iterable<Round | Verdict>;
  board?: BoardRules;
}
