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

const MAX_NOTES_SHOWN = 200;

/**
 * Applies one `--read HEADING=FIELD` to the plan. If no heading row was recognised, the first row
 * that contains HEADING becomes it.
 */
function applyCorrection(plan: Plan, correction: string): void {
  const [heading, meaning] = partsOf(correction);
  const headingIndex = (cells: string[] = []): number =>
    cells.findIndex((cell) => normalizeText(cell) === normalizeText(heading));
  if (plan.headings < 0)
    plan.headings = plan.sheet.rows.findIndex((cells) => headingIndex(cells) >= 0);
  const col = heading ? headingIndex(plan.sheet.rows[plan.headings]) : -1;
  const field = FIELD_NAMES.find((each) =>
    [each, FIELDS[each].heading, ...FIELDS[each].aliases.split(' ')]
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

/**
 * Reads a roster into a command, and the campaign to run it on. Any error rejects the whole file.
 */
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
  const planFor = (target: Campaign): ReturnType<typeof planOf> => {
    const planned = planOf(roster, target, index);
    for (const correction of read) applyCorrection(planned.plan, correction);
    return planned;
  };
  const campaign = into ?? blankFor(roster, name, (smallest) => planFor(smallest).plan);
  const { plan, notes } = planFor(campaign);

  const preview = musterRollOf(campaign, plan);
  const errors = preview.findings.filter(({ level }) => level === 'error');
  if (errors.length > 0) throw FileError.of(errors, (error) => findingText(plan, error));
  const rowNotes = preview.findings
    .slice(0, MAX_NOTES_SHOWN)
    .map((finding) => findingText(plan, finding));
  if (preview.findings.length > rowNotes.length)
    rowNotes.push(`…and ${preview.findings.length - rowNotes.length} more notes.`);
  return {
    campaign,
    command: withSides(preview.command, roster),
    notes: [rollText(preview), ...notes, ...rowNotes],
  };
}
