import * as z from 'zod';
import { PARTY } from './faction';

// Schemas that many journal entries share. They store names beside ids, so that an entry can still
// be shown after its unit or town is removed.
export const named = z.object({
  id: z.string(),
  name: z.string(),
  faction: z.string().optional(),
  /** The unit was a blind or hidden from the party, so the party's news leaves the entry out. */
  secret: z.boolean().optional(),
});
export const numbers = { men: z.number(), afvs: z.number() };
export const force = z.array(named.extend(numbers));
export const units = z.array(named);
export const change = z.object({ from: z.number(), to: z.number() });
export const roll = z.object({ total: z.number(), typed: z.boolean() });

export type Named = z.output<typeof named>;
export type Roll = z.output<typeof roll>;

/** How a journal entry refers to a unit, town or faction. */
export function nameOf({
  id,
  name,
  faction,
  blind,
  hiddenFrom,
}: Named & { blind?: string | null; hiddenFrom?: string[] }): Named {
  const secret = !!blind || hiddenFrom?.includes(PARTY);
  return { id, name, ...(faction !== undefined && { faction }), ...(secret && { secret }) };
}

export function forceOf(
  unit: Named & { men: number; afvs: number },
): z.output<typeof force>[number] {
  return { ...nameOf(unit), men: unit.men, afvs: unit.afvs };
}
