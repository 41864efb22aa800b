import { groupBy, normalizeText } from '../../util';
import { subordinatesOf, treeOf } from '../../rules';
import type { Branch, Campaign, Unit } from '../../rules';
import { COLUMNS } from './columns';
import type { Column } from './columns';

export interface Sorting {
  column: Column;
  way: 1 | -1;
}

export interface Filter {
  words: string;
  faction: string | null;
}

const IN_ORDER = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** Each unit's words, worked out when they are first searched, and kept while only units change. */
const searchable = new WeakMap<Unit, { context: unknown[]; text: string }>();

function wordsOf(unit: Unit, campaign: Campaign): string {
  const context = [
    campaign.factions,
    campaign.towns,
    campaign.map,
    campaign.settings,
    unit.parent && campaign.units,
  ];
  const known = searchable.get(unit);
  if (known?.context.every((part, index) => part === context[index])) return known.text;
  const text = normalizeText(
    COLUMNS.map(({ value }) => value(unit, campaign))
      .filter((value) => typeof value === 'string')
      .join('|'),
  );
  searchable.set(unit, { context, text });
  return text;
}

export function filtered(campaign: Campaign, { words, faction }: Filter): Unit[] {
  const wanted = words.split(/\s+/).map(normalizeText).filter(Boolean);
  return campaign.units.filter(
    (unit) =>
      (faction === null || unit.faction === faction) &&
      wanted.every((word) => wordsOf(unit, campaign).includes(word)),
  );
}

/** Sorted by a column, or else as the order of battle: by faction, each unit under its parent. */
export function arranged(
  campaign: Campaign,
  units: Unit[],
  sorting: Sorting | null,
  folded: Set<string>,
): Branch[] {
  if (!sorting) {
    const listed = Object.freeze(units) as Unit[];
    const heads = groupBy(subordinatesOf(listed).get(null) ?? [], ({ faction }) => faction);
    return treeOf(
      listed,
      campaign.factions.flatMap(({ id }) => heads.get(id) ?? []),
      folded,
    );
  }
  const { column, way } = sorting;
  return units
    .map((unit) => ({ unit, depth: 0, key: column.rank?.(unit) ?? column.value(unit, campaign) }))
    .sort(
      ({ key: a }, { key: b }) =>
        way *
        (typeof a === 'number' && typeof b === 'number'
          ? a - b
          : IN_ORDER.compare(String(a), String(b))),
    );
}
