import { isCombatEntry } from '../../rules';
import type { Day, Journal, JournalEntry, JournalRef } from '../../rules';

export interface DatedEntry {
  date: Day;
  entry: JournalEntry;
}

/** Of the references to units, towns and factions, only a unit's has a faction's id. */
function isUnitRef(value: unknown): value is JournalRef {
  return typeof (value as JournalRef | null | undefined)?.faction === 'string';
}

/** Every unit that an entry names. */
export function unitsIn(entry: JournalEntry): JournalRef[] {
  if (isCombatEntry(entry) || entry.kind === 'scouted')
    return [...entry.attacker.units, ...entry.defender.units];
  const captor = entry.kind === 'surrendered' && entry.outmatched?.by;
  // `concat` flattens several times faster than `flat`.
  return ([] as unknown[]).concat(...Object.values<unknown>(entry), captor).filter(isUnitRef);
}

/** The old and the new code, if the entry records that a unit's code was changed. */
export function codeChangeIn(entry: JournalEntry): [from: string, to: string] | null {
  const change =
    entry.kind === 'edited' &&
    entry.subject === 'unit' &&
    entry.changes.find(({ field }) => field === 'id');
  return change ? [String(change.from), String(change.to)] : null;
}

interface NamedCommander {
  name: string;
  unit: JournalRef;
  isKilled?: boolean;
}

/** Every commander that an entry names, with his unit. */
function commandersIn(entry: JournalEntry): NamedCommander[] {
  const last = unitsIn(entry).flatMap((unit) => (unit.ledBy ? [{ name: unit.ledBy, unit }] : []));
  if (isCombatEntry(entry)) {
    const atRisk = [...entry.attacker.units, ...entry.defender.units].flatMap(
      (unit): NamedCommander[] => {
        if (!unit.commander) return [];
        const { name, successor } = unit.commander;
        return [
          { name, unit, isKilled: !!successor },
          ...(successor ? [{ name: successor.name, unit }] : []),
        ];
      },
    );
    return [...atRisk, ...last];
  }
  if (entry.kind === 'edited') {
    const change = entry.changes.find(({ field }) => field === 'commander.name');
    return change && entry.ref ? [{ name: String(change.from), unit: entry.ref }] : [];
  }
  if (!('commander' in entry)) return last;
  return [{ name: entry.commander, unit: entry.kind === 'split' ? entry.part : entry.unit }];
}

/** Whom the entries of a day name, in their order. */
interface Mentions {
  /** By code, each as it is last named. */
  units: Map<string, JournalRef>;
  commanders: NamedCommander[];
  codeChanges: [from: string, to: string][];
}

/** A frozen day never changes, so a long journal is gone through once, and not after each edit. */
const knownMentions = new WeakMap<Journal[number], Mentions>();

export function mentionsOn(day: Journal[number]): Mentions {
  const known = knownMentions.get(day);
  if (known) return known;
  const mentions: Mentions = {
    units: new Map(day.entries.flatMap(unitsIn).map((unit) => [unit.id, unit])),
    commanders: day.entries.flatMap(commandersIn),
    codeChanges: day.entries.map(codeChangeIn).filter((change) => change !== null),
  };
  if (Object.isFrozen(day)) knownMentions.set(day, mentions);
  return mentions;
}
