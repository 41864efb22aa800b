import * as z from 'zod';
import { PARTY } from './faction';

// The parts that many events share. They hold names beside ids, so that the journal still reads when a unit or town is gone.
export const named = z.object({
  id: z.string(),
  name: z.string(),
  faction: z.string().optional(),
  /** It was a blind, or hidden from the party, and so is kept out of the party's news. */
  secret: z.boolean().optional(),
});
export const numbers = { men: z.number(), afvs: z.number() };
export const force = z.array(named.extend(numbers));
export const units = z.array(named);
export const change = z.object({ from: z.number(), to: z.number() });
export const roll = z.object({ total: z.number(), typed: z.boolean() });

export type Named = z.output<typeof named>;
export type Roll = z.output<typeof roll>;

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
