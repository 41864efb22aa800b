import { idsOf } from '../../util';
import type { Chronicle } from './chronicle';
import type { Journal } from './journal';

interface History {
  units: { id: string }[];
  journal: Journal;
  chronicle: Chronicle;
}

/** Adds each unit code in a part of the journal. Only a reference to a unit has a faction's id. */
function collectCodes(part: unknown, codes: Set<string>): void {
  if (typeof part !== 'object' || part === null) return;
  const { id, faction, field, from } = part as Record<string, unknown>;
  if (typeof id === 'string' && typeof faction === 'string') codes.add(id);
  else if (field === 'id' && typeof from === 'string') codes.add(from);
  else for (const each of Object.values(part)) collectCodes(each, codes);
}

/** For a file that does not list its retired codes: those in its history that no unit has now. */
export function findRetiredCodes({ units, journal, chronicle }: History): string[] {
  const codes = new Set(chronicle.flatMap((night) => idsOf(night.units ?? [])));
  collectCodes(journal, codes);
  for (const { id } of units) codes.delete(id);
  return [...codes];
}
