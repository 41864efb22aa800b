import { reasonText } from '../reasons';
import { aimText, OPERATION_VERBS } from '../staff';
import { text } from './formatter';
import type { JournalFormatters } from './formatter';

export const STAFF_FORMATTERS = {
  aim: ({ faction, goal, at }, _, campaign) =>
    text(
      goal
        ? `${faction.name} has a new aim: ${aimText(campaign, { goal, at })}.`
        : `${faction.name} has no aim now, and its staff stands down.`,
    ),
  'operation-ended': ({ faction, operation, why }, place) =>
    text(
      `${faction.name} drops its plan to ${OPERATION_VERBS[operation]} ${place}: ${reasonText(why)}.`,
    ),
} satisfies Partial<JournalFormatters>;
