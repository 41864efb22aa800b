import * as z from 'zod';
import { journalPointSchema } from './brief';
import { day, integer, looseObject, text } from './fields';

const LONGEST_TURN = 92;
export const LONGEST_LETTER = 20_000;

export const letterText = text.max(LONGEST_LETTER);

/** What the umpire can change about turns. */
export const turnFields = {
  number: integer(1, 1_000_000),
  days: integer(1, LONGEST_TURN),
  /** The battles of played sides are fought automatically, like all others. */
  fight: z.boolean(),
};

/** The turn for which the players are writing orders, or which is being run. */
export const turnSchema = looseObject({
  number: turnFields.number.default(1),
  days: turnFields.days.default(2),
  fight: turnFields.fight.default(false),
  /** Where the last turn began, which is where its reports start. Null until one has been played. */
  since: journalPointSchema.nullable().default(null),
  /** Where this turn began: the end of the last one, or the moment when the first was set running. */
  began: journalPointSchema.nullable().default(null),
  /** While it is being run: the day on whose morning it ends. */
  ends: day.nullable().default(null),
});
