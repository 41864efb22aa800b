import * as z from 'zod';
import { slugOf } from '../../util';
import { day, hex, id, name, notes, record, tally, whole } from './fields';

export const TOWN_SIZES = ['A', 'B', 'C'] as const;
export type TownSize = (typeof TOWN_SIZES)[number];

export const townFields = {
  name,
  at: hex,
  size: z.enum(TOWN_SIZES),
  /** Whose side its people are on. */
  owner: id.nullable(),
  holder: id.nullable(),
  illTreated: z.boolean(),
  notes,
};

export const townSchema = record({
  id,
  ...townFields,
  name: name.optional(),
  owner: townFields.owner.default(null),
  holder: townFields.holder.optional(),
  illTreated: townFields.illTreated.default(false),
  notes: notes.default(''),
  /** As it was last worked out: a change calls for a roll. */
  revoltFactor: whole(0, 100).default(0),
  drafts: z.array(record({ men: tally, returns: day })).default(() => []),
  pressedUntil: day.nullable().default(null),
});

type StatedTown = z.output<typeof townSchema>;
export type Town = Required<StatedTown>;

export function completeTown(stated: StatedTown): Town {
  const { id, name = id, at, size, owner, holder = owner, ...rest } = stated;
  return { id, name, at, size, owner, holder, ...rest };
}

/** Gives each town an id made from its name. */
export function withIds<Named extends { name: string }>(
  towns: Named[],
): (Named & { id: string })[] {
  const bearers = new Map<string, number>();
  return towns.map((town) => {
    const stem = slugOf(town.name) || 'town';
    const number = (bearers.get(stem) ?? 0) + 1;
    bearers.set(stem, number);
    // No stem has a full stop, so a numbered id is never another town's own.
    return { id: number > 1 ? `${stem}.${number}` : stem, ...town };
  });
}
