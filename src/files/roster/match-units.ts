import { usedCodes } from '../../rules';
import type { Campaign, Unit } from '../../rules';
import { groupBy, normalizeText } from '../../util';
import type { CardReader } from './card-reader';
import { isBlank, readText } from './cells';
import { tryReadCell } from './drafts';
import type { ReportFinding, UnitDraft } from './drafts';
import type { UnitRow } from './rows';
import { readStamp, wasExported } from './stamp';
import type { Stamp } from './stamp';

function draftOf(row: UnitRow, report: ReportFinding): UnitDraft {
  const card = { id: '' };
  tryReadCell(report, row, 'id', (text) => {
    if (!/^[-–—?]+$/.test(text)) card.id = readText(text, 100);
  });
  return { ...row, card, existing: undefined, stamp: undefined };
}

/** The code that each unit has now, or had last, by every code that it has had before. */
function latestCodes({ journal, units }: Campaign): Map<string, string> {
  const latest = new Map<string, string>();
  const changes = journal
    .flatMap(({ entries }) => entries)
    .flatMap((entry) => (entry.kind === 'edited' && entry.subject === 'unit' ? entry.changes : []));
  for (const { from, to } of changes.filter(({ field }) => field === 'id').reverse())
    if (!latest.has(String(from))) latest.set(String(from), latest.get(String(to)) ?? String(to));
  for (const { id } of units) latest.set(id, id);
  return latest;
}

/** Gives each row that was exported from this campaign its stamp, and its unit's present code. */
function matchStamps(campaign: Campaign, drafts: UnitDraft[]): void {
  const ownStamps = drafts.map(({ cells }) => readStamp(cells.exported ?? ''));
  if (!ownStamps.some(Boolean)) return;
  const latest = latestCodes(campaign);
  const codeNow = (code: string): string => latest.get(code) ?? code;
  const known = new Set([...latest.keys(), ...campaign.retiredCodes]);
  const unclaimed = new Map(
    ownStamps.flatMap((stamp): [string, Stamp][] =>
      stamp && known.has(stamp.code) ? [[codeNow(stamp.code), stamp]] : [],
    ),
  );
  function claim(draft: UnitDraft, code: string): void {
    draft.stamp = unclaimed.get(code);
    if (unclaimed.delete(code)) draft.card.id = code;
  }

  // A stamp is found by its code, in case the sheet was sorted without that column.
  for (const draft of drafts) claim(draft, codeNow(draft.card.id));
  // A row that has lost its code, or changed it but kept its name, is still that unit. If the unit
  // has another row, this one is a copy, and so a new unit.
  for (const needsName of [true, false]) {
    for (const [index, draft] of drafts.entries()) {
      const [stamp, { id }, { name }] = [ownStamps[index], draft.card, draft.cells];
      if (!stamp || draft.stamp || latest.has(id)) continue;
      if (needsName ? name !== undefined && !wasExported(stamp, 'name', name) : id) continue;
      claim(draft, codeNow(stamp.code));
      if (id && draft.card.id !== id) draft.card.newId = id;
    }
  }
}

/**
 * Matches each row to an existing unit: by its stamp or its code, or else by name and faction. A
 * new unit without a code is given one.
 */
export function matchUnits(
  reader: CardReader,
  unitRows: UnitRow[],
  report: ReportFinding,
): UnitDraft[] {
  const { campaign } = reader;
  const drafts = unitRows.map((row) => draftOf(row, report));
  matchStamps(campaign, drafts);

  const byCode = groupBy(campaign.units, ({ id }) => id.toLowerCase());
  const byName = groupBy(campaign.units, ({ name }) => normalizeText(name));
  const stated = drafts.flatMap(({ card }) => [card.id, card.newId ?? card.id]);
  const taken = new Set([...usedCodes(campaign), ...stated]);
  const codesInTable = new Set(stated.map((code) => code.toLowerCase()));
  const rows = new Map<string, number>();

  function unitFor({
    card,
    stamp,
    cells: { name = '', faction = '' },
  }: UnitDraft): Unit | undefined {
    const alike = byCode.get(card.id.toLowerCase()) ?? [];
    const exact = alike.find(({ id }) => id === card.id);
    if (card.id) return exact ?? (alike.length === 1 && !stamp ? alike[0] : undefined);
    return byName
      .get(normalizeText(name))
      ?.filter(({ id }) => !rows.has(id) && !codesInTable.has(id.toLowerCase()))
      .find((unit) => isBlank(faction) || reader.knownFaction(faction.trim()) === unit.faction);
  }

  let number = 0;
  for (const draft of drafts) {
    const { card, row, cells } = draft;
    draft.existing = unitFor(draft);
    if (!card.id && !cells.name?.trim() && isBlank(cells.id ?? ''))
      report('error', row, 'name', 'The unit has neither a code nor a name.');
    card.id = draft.existing?.id ?? card.id;
    while (!card.id) if (!taken.has(`UNIT-${++number}`)) card.id = `UNIT-${number}`;
    for (const code of new Set([card.id, card.newId ?? card.id])) {
      const first = rows.get(code);
      if (first === undefined) rows.set(code, row);
      else report('error', row, 'id', `“${code}” is the code of row ${first + 1} already.`);
    }
  }
  return drafts;
}
