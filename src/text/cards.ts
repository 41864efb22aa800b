import { COVERS, openShare } from '../rules';
import { sortBy } from '../util';
import type { Breakdown, ElementGroup, ElementKind } from '../rules';
import { capitalize, formatNumber } from './phrases';

/** The rulebook's names for morale ratings 1 to 6. */
export const MORALE_NAMES = [
  'Pressed civilians',
  'Newly raised',
  'Militia',
  'Average',
  'Regulars',
  'Elite',
];
export const CCR_NAMES = ['Inept', 'Inexperienced', 'Average', 'Average', 'Excellent', 'Superb'];

/** The display name of a unit type or an echelon. */
export function kindName(kind: string): string {
  return capitalize(kind === 'anti-tank' ? kind : kind.replace('-', ' '));
}

const ELEMENT_NAMES: Record<ElementKind, string> = {
  infantry: 'Infantry',
  cavalry: 'Cavalry',
  recon: 'Recon',
  'light-tank': 'Light tanks',
  'medium-tank': 'Medium tanks',
  'heavy-tank': 'Heavy tanks',
  'heavy-weapons': 'Heavy weapons',
  'anti-tank': 'Anti-tank',
  missile: 'Missiles',
  artillery: 'Artillery',
};

export function elementName({ kind, name }: { kind: ElementKind; name?: string }): string {
  return name || ELEMENT_NAMES[kind];
}

/** `3 × Infantry, 2 × Medium tanks` */
export function elementsText(groups: ElementGroup[]): string {
  return groups.map((group) => `${formatNumber(group.count)} × ${elementName(group)}`).join(', ');
}

/** `60% wood, 30% open, 10% village` */
export function breakdownText(breakdown: Breakdown): string {
  const shares = [
    { name: 'open', share: openShare(breakdown) },
    ...COVERS.map((name) => ({ name, share: breakdown[name] })),
  ];
  return sortBy(shares, ({ share }) => -share)
    .filter(({ share }) => share > 0)
    .map(({ name, share }) => `${share}% ${name}`)
    .join(', ');
}
