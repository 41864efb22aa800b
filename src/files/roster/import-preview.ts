import { applyUnitImport, completeUnit, LIMITS, strengthOf, unitSchema } from '../../rules';
import { pluralize } from '../../util';
import type { Campaign, Command, Unit } from '../../rules';
import { formatNumber, strengthSum } from '../../text';
import { CardReader } from './card-reader';
import { isBlank, readInteger } from './cells';
import {
  tryReadCell,
  fillDefaults,
  fillFactionsDown,
  matchExistingUnits,
  dropUnchangedCells,
  NEEDS_MEN,
  readCard,
  applySymbolCode,
} from './drafts';
import type { UnitDraft, ReportFinding } from './drafts';
import { duplicateColumns, FIELD_NAMES, fieldLabel } from './fields';
import { linkParents, withHeadquarters } from './parents';
import { unitRowsOf } from './rows';
import type { Finding, ImportPlan } from './rows';
import { columnName } from './sheet';
import { unitCells } from './write-roster';

export type RosterImportCommand = Extract<Command, { do: 'muster' }>;

/** What importing a table would do to a campaign. The command leaves out rows that have errors. */
export interface ImportPreview {
  command: RosterImportCommand;
  findings: Finding[];
  added: number;
  changed: number;
  unchanged: number;
  /** For each valid row: 'new', or a description of each field that changes. */
  rowChanges: Map<number, 'new' | string[]>;
}

function unitAfter({ settings }: Campaign, { card, existing }: UnitDraft): Unit {
  return existing
    ? applyUnitImport(settings, existing, card)
    : completeUnit(unitSchema.parse({ at: null, ...card }), settings);
}

/** `Men 65 → 58` */
function changesBetween(campaign: Campaign, before: Unit, after: Unit): string[] {
  if (before === after) return [];
  const [was, now] = [unitCells(campaign, before), unitCells(campaign, after)];
  const short = (cell: string | number): string => String(cell).slice(0, 30) || 'none';
  return FIELD_NAMES.filter((field) => field !== 'strength' && was[field] !== now[field]).map(
    (field) => `${fieldLabel(field)} ${short(was[field])} → ${short(now[field])}`,
  );
}

function checkStrength(
  { settings }: Campaign,
  draft: UnitDraft,
  unit: Unit,
  report: ReportFinding,
): void {
  if (isBlank(draft.cells.strength ?? '')) return;
  tryReadCell(report, draft, 'strength', (text) => {
    if (readInteger(text, 0, Infinity) !== strengthOf(settings, unit))
      report(
        'note',
        draft.row,
        'strength',
        `It says ${text}, but the formula gives ${strengthSum(settings, unit)}, which is used.`,
      );
  });
}

function checkColumns({ sheet, headingRow, mapping }: ImportPlan): Finding[] {
  const headingCells = sheet.rows[headingRow] ?? [];
  const ignored = headingCells
    .filter((heading, col) => heading.trim() && !mapping[col])
    .map((heading) => `“${heading.trim().slice(0, 30)}”`);
  return [
    ...(mapping.includes('id') || mapping.includes('name')
      ? []
      : [{ level: 'error' as const, text: 'No column is headed Unit Code or Unit Name.' }]),
    ...duplicateColumns(headingCells, mapping).map((col): Finding => ({
      level: 'error',
      row: headingRow,
      col,
      text: 'An earlier column has the same heading. Rename or remove one.',
    })),
    ...(ignored.length > 0
      ? [{ level: 'note' as const, text: `Columns left out: ${ignored.join(', ')}.` }]
      : []),
  ];
}

export function previewImport(campaign: Campaign, plan: ImportPlan): ImportPreview {
  const findings = checkColumns(plan);
  const report: ReportFinding = (level, row, field, text) =>
    findings.push({
      level,
      row,
      text,
      ...(plan.mapping.includes(field) && { col: plan.mapping.indexOf(field) }),
    });
  const reader = new CardReader(campaign);
  const hasIdentity = plan.mapping.includes('id') || plan.mapping.includes('name');
  const drafts = (hasIdentity ? unitRowsOf(plan, findings) : []).map((row): UnitDraft => ({
    ...row,
    card: readCard(reader, row, report),
    existing: undefined,
  }));
  matchExistingUnits(campaign, drafts, report);
  for (const draft of drafts) {
    dropUnchangedCells(campaign, draft);
    applySymbolCode(draft);
  }
  fillFactionsDown(drafts, report);
  const newHeadquarters = linkParents(campaign, drafts, report);
  const notes = fillDefaults(reader, drafts, report);

  // If there is no Men column, report that once instead of in every row.
  const lacksMen = ({ text }: Finding): boolean => text === NEEDS_MEN;
  if (!plan.mapping.includes('men') && findings.some(lacksMen))
    findings.unshift({
      level: 'error',
      text: 'No column is read as Men, which new units need. Say which one it is.',
    });

  const errorRows = new Set(
    findings.filter(({ level }) => level === 'error').map(({ row }) => row),
  );
  const validDrafts = drafts.filter(({ row }) => !errorRows.has(row));
  const units = withHeadquarters(campaign, validDrafts, newHeadquarters);
  const rowChanges: ImportPreview['rowChanges'] = new Map(
    validDrafts.map(({ row }) => [row, 'new']),
  );
  for (const draft of validDrafts.filter(({ existing, cells }) => existing || cells.strength)) {
    const unit = unitAfter(campaign, draft);
    if (draft.existing) rowChanges.set(draft.row, changesBetween(campaign, draft.existing, unit));
    checkStrength(campaign, draft, unit, report);
  }
  const changed = [...rowChanges.values()].filter(
    (change) => change !== 'new' && change.length > 0,
  ).length;
  const existingCount = validDrafts.filter(({ existing }) => existing).length;
  if (campaign.units.length + units.length - existingCount > LIMITS.units)
    findings.push({
      level: 'error',
      text: `A campaign holds at most ${pluralize(LIMITS.units, 'unit')}.`,
    });
  if (hasIdentity && drafts.length === 0)
    findings.push({ level: 'error', text: 'There are headings, but no units under them.' });

  const factions = reader.factions.filter(({ id }) => units.some(({ faction }) => faction === id));
  const travel = reader.travel.filter(({ id }) => units.some((unit) => unit.travel === id));
  notes.push(
    ...travel.map(
      ({ name, speed }) =>
        `${name} is a new travel mode, of ${pluralize(speed, 'hex', 'hexes')} a shift.`,
    ),
  );
  findings.push(...notes.map((text): Finding => ({ level: 'note', text })));
  const reported = findings.filter((finding) => plan.mapping.includes('men') || !lacksMen(finding));
  reported.sort((a, b) => (a.row ?? -1) - (b.row ?? -1) || (a.col ?? -1) - (b.col ?? -1));
  return {
    // The GM's table overrides the rules. The journal records where it did.
    command: { do: 'muster', units, factions, travel, override: true },
    findings: reported,
    added: units.length - existingCount,
    changed,
    unchanged: existingCount - changed,
    rowChanges,
  };
}

/** `Row 4, column H (Men): “many” is not a whole number.` */
export function findingText(
  { sheet, headingRow, mapping }: ImportPlan,
  { row, col, text }: Finding,
): string {
  if (row === undefined) return text;
  if (col === undefined) return `Row ${row + 1}: ${text}`;
  const field = mapping[col];
  const heading =
    sheet.rows[headingRow]?.[col]?.trim().replace(/\s+/g, ' ').slice(0, 30) ||
    (field && fieldLabel(field));
  return `Row ${row + 1}, column ${columnName(col)}${heading ? ` (${heading})` : ''}: ${text}`;
}

/** `3 new units, 1 changed. New factions: US, Soviet.` */
export function importSummary({ command, added, changed, unchanged }: ImportPreview): string {
  const parts = [
    pluralize(added, 'new unit'),
    changed > 0 && `${formatNumber(changed)} changed`,
    unchanged > 0 && `${formatNumber(unchanged)} unchanged`,
  ];
  const factions = (command.factions ?? []).map(({ name }) => name);
  return `${parts.filter(Boolean).join(', ')}.${factions.length > 0 ? ` New ${factions.length > 1 ? 'factions' : 'faction'}: ${factions.join(', ')}.` : ''}`;
}
