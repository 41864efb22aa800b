import { groupBy, normalizeText, pluralize } from '../../util';
import { ECHELONS, HEADQUARTERS_MEN, newHeadquarters, unitsInCycles, usedCodes } from '../../rules';
import type { Campaign, UnitImport } from '../../rules';
import { isBlank, readText } from './cells';
import { tryReadCell } from './drafts';
import type { UnitDraft, ReportFinding } from './drafts';

/**
 * Headquarters to create for parents that match no unit: each new code, and the formation's name.
 */
export type NewHeadquarters = Map<string, string>;

/** Sets each card's parent from a code or a name, among the table's units and the campaign's. */
export function linkParents(
  campaign: Campaign,
  drafts: UnitDraft[],
  report: ReportFinding,
): NewHeadquarters {
  const all = new Map<string, UnitImport>(campaign.units.map((unit) => [unit.id, unit]));
  for (const { card, existing } of drafts)
    all.set(card.id, {
      id: card.id,
      name: card.name ?? existing?.name,
      faction: card.faction ?? existing?.faction,
      parent: existing?.parent,
    });
  const byName = groupBy(
    [...all.values()].flatMap((unit) =>
      [...new Set([unit.id, unit.name ?? unit.id].map(normalizeText))].map((key) => ({
        key,
        unit,
      })),
    ),
    ({ key }) => key,
  );
  const [namesByCode, codes] = [new Map<string, string>(), new Map<string, string>()];
  const taken = new Set([...usedCodes(campaign), ...all.keys()]);
  const byNewCode = new Map(drafts.map(({ card }) => [card.newId, card.id]));
  let number = 0;

  function headquartersCodeFor(name: string, faction: string | undefined, row: number): string {
    const key = `${faction} ${normalizeText(name)}`;
    while (!codes.has(key)) if (!taken.has(`HQ-${++number}`)) codes.set(key, `HQ-${number}`);
    const code = codes.get(key) ?? '';
    if (!namesByCode.has(code)) {
      namesByCode.set(code, name);
      report(
        'note',
        row,
        'parent',
        `No unit is called “${name}”, so a headquarters of ${HEADQUARTERS_MEN} men is added.`,
      );
    }
    return code;
  }

  for (const draft of drafts.filter(({ cells }) => cells.parent)) {
    tryReadCell(report, draft, 'parent', (text) => {
      const { card, row } = draft;
      const { faction } = all.get(card.id) ?? {};
      const matches = (byName.get(normalizeText(text)) ?? [])
        .map(({ unit }) => unit)
        .filter((unit) => !faction || !unit.faction || unit.faction === faction);
      if (all.has(text)) card.parent = text;
      else if (byNewCode.has(text)) card.parent = byNewCode.get(text);
      else if (isBlank(text)) card.parent = null;
      else if (matches.length > 1)
        report(
          'error',
          row,
          'parent',
          `${pluralize(matches.length, 'unit')} are called “${text}”. Give the parent’s code.`,
        );
      else card.parent = matches[0]?.id ?? headquartersCodeFor(readText(text), faction, row);
      // A headquarters' row often gives its own formation as the parent.
      if (card.parent === card.id) card.parent = null;
    });
  }

  const stated = new Map(drafts.map(({ card }) => [card.id, card.parent]));
  const inParentCycle = unitsInCycles(
    [...all.values()].map(({ id, parent = null }) => ({
      id,
      parent: stated.get(id) === undefined ? parent : (stated.get(id) ?? null),
    })),
  );
  for (const { card, row } of drafts)
    if (inParentCycle.has(card.id))
      report('error', row, 'parent', 'The unit would be under itself, by way of its parents.');
  return namesByCode;
}

/**
 * The cards to import, with the new headquarters that they need. A unit whose parent's row was
 * rejected gets no parent.
 */
export function withHeadquarters(
  campaign: Campaign,
  drafts: UnitDraft[],
  namesByCode: NewHeadquarters,
): UnitImport[] {
  const present = new Set([
    ...campaign.units.map(({ id }) => id),
    ...drafts.map(({ card }) => card.id),
  ]);
  const byParent = groupBy(drafts, ({ card }) => card.parent);
  const created = [...namesByCode].flatMap(([id, name]): UnitImport[] => {
    const [first] = byParent.get(id) ?? [];
    const echelon =
      ECHELONS.findLast((each) => normalizeText(name).includes(normalizeText(each))) ?? null;
    return first
      ? [
          newHeadquarters(
            campaign.settings,
            { id, name, faction: first.card.faction ?? first.existing?.faction },
            echelon,
          ),
        ]
      : [];
  });
  const isOrphan = ({ parent }: UnitImport): boolean =>
    !!parent && !present.has(parent) && !namesByCode.has(parent);
  return [
    ...created,
    ...drafts.map(({ card }) => (isOrphan(card) ? { ...card, parent: null } : card)),
  ];
}
