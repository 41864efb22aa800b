import { normalizeText } from '../../util';

/** The columns of a roster: the unit card's own headings, and what else people call them. */
export const FIELDS = {
  id: { heading: 'Unit Code', also: 'code id unitid unitno unitnumber ref key' },
  name: { heading: 'Unit Name', also: 'name unit designation title' },
  faction: {
    heading: 'Faction',
    also: 'side nation nationality allegiance owner country',
  },
  morale: { heading: 'Morale Factor', also: 'morale mor moralerating moral' },
  mutiny: { heading: 'Mutiny Factor', also: 'mutiny mut' },
  commander: {
    heading: 'Commander',
    also: 'leader cmdr cdr commandername commandingofficer officer',
  },
  ccr: {
    heading: 'CCR',
    also: 'commandercompetencyrating commandercompetency competency competence commanderrating leadership',
  },
  men: {
    heading: 'No. of Men (x morale)',
    also: 'men troops personnel manpower soldiers headcount pax',
  },
  afvs: {
    heading: 'No. of AFVs (x10)',
    also: 'afvs afv tanks armouredvehicles armoredvehicles',
  },
  strength: { heading: 'Combat Strength', also: 'strength cs str combat combatvalue' },
  travel: { heading: 'Travel Mode', also: 'travel mode movement move mobility transport' },
  notes: { heading: 'Notes', also: 'note comments comment remarks description gmnotes' },
  at: { heading: 'Location', also: 'hex at position pos town place where hexno hexnumber loc' },
  parent: {
    heading: 'Parent',
    also: 'formation parentunit parentcode parentformation partof superior higherformation reportsto under',
  },
  type: { heading: 'Type', also: 'unittype arm branch kind' },
  echelon: { heading: 'Echelon', also: 'level unitsize' },
  sidc: { heading: 'Symbol Code', also: 'sidc' },
  mutinyCeiling: { heading: 'Mutiny Ceiling', also: 'ceiling' },
  supplies: { heading: 'Supplies (days)', also: 'supply daysofsupply' },
};

export type Field = keyof typeof FIELDS;
export const FIELD_NAMES = Object.keys(FIELDS) as Field[];

/** What each column holds. Null is a column that is left out. */
export type Mapping = (Field | null)[];

/** `No. of Men (x morale)` → `men` */
function keyOf(heading: string): string {
  const bare = heading
    .slice(0, 100)
    .normalize('NFKC')
    .replace(/[([].*/s, '')
    .replace(/\s[x×*]\s*(10|morale)\s*$/i, '')
    .replace(/^\s*(no\.?|number|num\.?|#|total)\s*(of\b|\s|(?<=#))/i, '');
  return normalizeText(bare).replace(/[^\p{L}\d]/gu, '');
}

const KEYS = FIELD_NAMES.map((field) => ({
  field,
  keys: [keyOf(FIELDS[field].heading), ...FIELDS[field].also.split(' ')],
}));

/** Where two columns could be one field, it goes to the one with the better name. */
export function mappingOf(headings: string[]): Mapping {
  const found = headings.map(keyOf);
  const mapping: Mapping = headings.map(() => null);
  for (const { field, keys } of KEYS) {
    const col = keys.map((key) => found.indexOf(key)).find((index) => index >= 0);
    if (col !== undefined) mapping[col] = field;
  }
  // With no other count of men, "Strength" is that.
  const strength = found.indexOf('strength');
  if (!mapping.includes('men') && strength >= 0) mapping[strength] = 'men';
  return mapping;
}

/** The columns that are left out, yet have the same heading as one that is read. */
export function doubledIn(headings: string[], mapping: Mapping): number[] {
  const found = headings.map(keyOf);
  return found.flatMap((key, col) =>
    mapping[col] === null && mapping[found.indexOf(key)] ? [col] : [],
  );
}

/** Gives a column its field, which any other column then loses. */
export function remapped(mapping: Mapping, col: number, field: Field | null): Mapping {
  return mapping.map((each, index) => (index === col ? field : each === field ? null : each));
}

/** A field's heading, cut short: `Men`, `Morale`. */
export function labelOf(field: Field): string {
  return FIELDS[field].heading.replace(/^(No\. of|Unit|Combat) | (\(.*|Factor|Mode)/g, '');
}
