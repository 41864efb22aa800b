import * as z from 'zod';
import { looseObject, quantity, integer, text } from './fields';

export const ELEMENT_KINDS = [
  'infantry',
  'cavalry',
  'recon',
  'light-tank',
  'medium-tank',
  'heavy-tank',
  'heavy-weapons',
  'anti-tank',
  'missile',
  'artillery',
] as const;
export type ElementKind = (typeof ELEMENT_KINDS)[number];

/** The most elements that one unit may list. */
export const MAX_ELEMENTS = 200;

/** What battle systems store on an element between battles, such as its card or its CV. */
export const traitsSchema = z.record(z.string(), z.union([text.max(200), z.number(), z.boolean()]));
export type Traits = z.output<typeof traitsSchema>;

const elementSchema = looseObject({
  kind: z.enum(ELEMENT_KINDS),
  name: text.trim().max(200).default(''),
  /**
   * The element's men at full strength, which weight its loss. If null, it counts as an equal share
   * of the unit.
   */
  men: quantity.nullable().default(null),
  traits: traitsSchema.default(() => ({})),
  /** Shorthand in files and commands for this many identical elements. */
  count: integer(0, MAX_ELEMENTS).optional(),
});

export const elementsSchema = z
  .array(elementSchema)
  .refine(
    (list) => list.reduce((total, { count = 1 }) => total + count, 0) <= MAX_ELEMENTS,
    `must have at most ${MAX_ELEMENTS} elements`,
  );

type ElementInput = z.output<typeof elementSchema>;
export type Element = Omit<ElementInput, 'count'>;

/** Expands each `count` into separate elements, because each gets its own traits in battle. */
export function expandCounts(inputs: ElementInput[]): Element[] {
  return inputs.flatMap(({ count = 1, ...element }) =>
    Array.from({ length: count }, () => ({ ...element, traits: { ...element.traits } })),
  );
}

export function isTank({ kind }: { kind: string }): boolean {
  return kind.endsWith('-tank') && kind !== 'anti-tank';
}

/** `medium tank`, `anti-tank` */
export function elementKindText(kind: ElementKind): string {
  return kind === 'anti-tank' ? kind : kind.replace('-', ' ');
}

export function isScout({ kind }: Pick<Element, 'kind'>): boolean {
  return kind === 'recon' || kind === 'cavalry';
}

export function newElement(
  kind: ElementKind,
  name: string = '',
  men: number | null = null,
): Element {
  return { kind, name, men, traits: {} };
}
