import { FileError } from '../files';
import type { CodePage } from '../files';
import {
  blankFor,
  FIELD_NAMES,
  FIELDS,
  findingText,
  musterRollOf,
  planOf,
  readRoster,
  remapped,
  rollText,
  withSides,
} from '../files/roster';
import type { Muster, Plan } from '../files/roster';
import { normalizeText } from '../util';
import type { Campaign } from '../rules';
import { Failure, partsOf } from './input';

export interface RosterOptions {
  read?: string[];
  sheet?: string;
  encoding?: CodePage;
}

const MOST_NOTES_SHOWN = 200;

/** Applies one `HEADING=FIELD`. In a table whose headings are all unknown, the first row is taken for them. */
function correct(plan: Plan, correction: string): void {
  const [heading, meaning] = partsOf(correction);
  const has = (cells: string[] = []): number =>
    cells.findIndex((cell) => normalizeText(cell) === normalizeText(heading));
  if (plan.headings < 0) plan.headings = plan.sheet.rows.findIndex((cells) => has(cells) >= 0);
  const col = heading ? has(plan.sheet.rows[plan.headings]) : -1;
  const field = FIELD_NAMES.find((each) =>
    [each, FIELDS[each].heading, ...FIELDS[each].also.split(' ')]
      .map(normalizeText)
      .includes(normalizeText(meaning)),
  );
  if (col < 0)
    throw new Failure(
      `--read ${correction}: write HEADING=FIELD, with a heading that the table has.`,
    );
  if (!field && normalizeText(meaning) !== 'nothing')
    throw new Failure(
      `--read ${correction}: the fields are ${FIELD_NAMES.join(', ')} and nothing.`,
    );
  plan.mapping = remapped(plan.mapping, col, field ?? null);
}

/** The command that a roster comes to, and the campaign to give it to. Any error refuses the whole file. */
export async function readMuster(
  bytes: Uint8Array,
  name: string,
  into: Campaign | undefined,
  { read = [], sheet, encoding }: RosterOptions,
): Promise<{ campaign: Campaign; command: Muster; notes: string[] }> {
  const roster = await readRoster(bytes, encoding);
  const index =
    sheet === undefined
      ? 0
      : roster.sheets.findIndex((each) => normalizeText(each.name) === normalizeText(sheet));
  if (index < 0) throw new FileError([`It has no sheet called “${sheet}”.`]);
  const planFor = (ground: Campaign): ReturnType<typeof planOf> => {
    const planned = planOf(roster, ground, index);
    for (const correction of read) correct(planned.plan, correction);
    return planned;
  };
  const campaign = into ?? blankFor(roster, name, (least) => planFor(least).plan);
  const { plan, notes } = planFor(campaign);

  const roll = musterRollOf(campaign, plan);
  const errors = roll.findings.filter(({ level }) => level === 'error');
  if (errors.length > 0) throw FileError.of(errors, (error) => findingText(plan, error));
  const remarks = roll.findings
    .slice(0, MOST_NOTES_SHOWN)
    .map((finding) => findingText(plan, finding));
  if (roll.findings.length > remarks.length)
    remarks.push(`…and ${roll.findings.length - remarks.length} more notes.`);
  return {
    campaign,
    command: withSides(roll.command, roster),
    notes: [rollText(roll), ...notes, ...remarks],
  };
}
