import type { Hex } from '../hex';
import { placeName } from '../rules';
import type { Campaign, Day, Journal, Unit } from '../rules';
import { entryText, mainEvents } from './words/journal';
import { figure, men } from './words/phrases';

export interface DigestLine {
  date?: Day;
  text: string;
  at: Hex | null;
}

export type Digest = { title: string; lines: DigestLine[] }[];

/** What the later campaign's journal holds beyond the earlier one's. */
export function journalSince(before: Campaign, after: Campaign): Journal {
  const last = Math.max(0, before.journal.length - 1);
  const known = before.journal[last]?.entries.length ?? 0;
  return after.journal
    .slice(last)
    .map(({ date, entries }, index) => ({ date, entries: entries.slice(index === 0 ? known : 0) }));
}

function unitChange(campaign: Campaign, was: Unit | undefined, unit: Unit): DigestLine[] {
  const place = unit.at ? placeName(campaign, unit.at) : 'the rear';
  if (!was) return [{ text: `${unit.name} is new: ${men(unit.men)} at ${place}.`, at: unit.at }];
  const parts = [
    String(was.at) !== String(unit.at) && `now at ${place}`,
    ...(['men', 'afvs', 'mutiny'] as const).map(
      (field) =>
        was[field] !== unit[field] &&
        `${{ men: 'men', afvs: 'AFVs', mutiny: 'mutiny factor' }[field]} ${figure(was[field])} → ${figure(unit[field])}`,
    ),
    unit.hungry && 'hungry',
    unit.state !== was.state && unit.state,
  ].filter(Boolean);
  return parts.length > 0 ? [{ text: `${unit.name}: ${parts.join(', ')}.`, at: unit.at }] : [];
}

/** What changed between two states of one campaign. Empty parts are left out. */
export function digestOf(before: Campaign, after: Campaign): Digest {
  const [were, are] = [before, after].map(
    ({ units }) => new Map(units.map((unit) => [unit.id, unit])),
  );
  const holders = new Map(before.towns.map(({ id, holder }) => [id, holder]));
  const side = (id: string | null | undefined): string =>
    after.factions.find((each) => each.id === id)?.name ?? 'nobody';
  return [
    {
      title: 'What happened',
      lines: journalSince(before, after).flatMap(({ date, entries }) =>
        mainEvents(entries).map((entry) => ({
          date,
          text: entryText(after, entry).headline,
          at: entry.at,
        })),
      ),
    },
    {
      title: 'Towns in other hands',
      lines: after.towns
        .filter(({ id, holder }) => holders.get(id) !== holder)
        .map(({ id, name, at, holder }) => ({
          text: `${name}: ${side(holders.get(id))} → ${side(holder)}.`,
          at,
        })),
    },
    {
      title: 'Forces',
      lines: [
        ...before.units
          .filter(({ id }) => !are?.has(id))
          .map(({ name }) => ({ text: `${name} is gone.`, at: null })),
        ...after.units.flatMap((unit) => unitChange(after, were?.get(unit.id), unit)),
      ],
    },
  ].filter(({ lines }) => lines.length > 0);
}
