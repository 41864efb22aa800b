import { FileError } from '../files';
import type { CodePage } from '../files';
import {
  blankCampaignFor,
  FIELD_NAMES,
  ROSTER_FIELDS,
  findingText,
  previewImport,
  planImport,
  readRoster,
  remapColumn,
  importSummary,
  withFactionRelations,
} from '../files/roster';
import type { RosterImportCommand, ImportPlan } from '../files/roster';
import { normalizeText } from '../util';
import type { Campaign } from '../rules';
import { CliError, splitCorrection } from './input';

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
function applyCorrection(plan: ImportPlan, correction: string): void {
  const [heading, meaning] = splitCorrection(correction);
  const headingIndex = (cells: string[] = []): number =>
    cells.findIndex((cell) => normalizeText(cell) === normalizeText(heading));
  if (plan.headingRow < 0)
    plan.headingRow = plan.sheet.rows.findIndex((cells) => headingIndex(cells) >= 0);
  const col = heading ? headingIndex(plan.sheet.rows[plan.headingRow]) : -1;
  const field = FIELD_NAMES.find((each) =>
    [each, ROSTER_FIELDS[each].heading, ...ROSTER_FIELDS[each].aliases.split(' ')]
      .map(normalizeText)
      .includes(normalizeText(meaning)),
  );
  if (col < 0)
    throw new CliError(
      `--read ${correction}: write HEADING=FIELD, with a heading that the table has.`,
    );
  if (!field && normalizeText(meaning) !== 'nothing')
    throw new CliError(
      `--read ${correction}: the fields are ${FIELD_NAMES.join(', ')} and nothing.`,
    );
  plan.mapping = remapColumn(plan.mapping, col, field ?? null);
}

/**
 * Reads a roster into a command, and the campaign to run it on. Any error rejects the whole file.
 */
export async function readRosterImport(
  bytes: Uint8Array,
  name: string,
  into: Campaign | undefined,
  { read = [], sheet, encoding }: RosterOptions,
): Promise<{ campaign: Campaign; command: RosterImportCommand; notes: string[] }> {
  const roster = await readRoster(bytes, encoding);
  const index =
    sheet === undefined
      ? 0
      : roster.sheets.findIndex((each) => normalizeText(each.name) === normalizeText(sheet));
  if (index < 0) throw new FileError([`It has no sheet called “${sheet}”.`]);
  const planFor = (target: Campaign): ReturnType<typeof planImport> => {
    const planned = planImport(roster, target, index);
    for (const correction of read) applyCorrection(planned.plan, correction);
    return planned;
  };
  const campaign = into ?? blankCampaignFor(roster, name, (smallest) => planFor(smallest).plan);
  const { plan, notes } = planFor(campaign);

  const preview = previewImport(campaign, plan);
  const errors = preview.findings.filter(({ level }) => level === 'error');
  if (errors.length > 0) throw FileError.of(errors, (error) => findingText(plan, error));
  const rowNotes = preview.findings
    .slice(0, MAX_NOTES_SHOWN)
    .map((finding) => findingText(plan, finding));
  if (preview.findings.length > rowNotes.length)
    rowNotes.push(`…and ${preview.findings.length - rowNotes.length} more notes.`);
  return {
    campaign,
    command: withFactionRelations(preview.command, roster),
    notes: [importSummary(preview), ...notes, ...rowNotes],
  };
}
