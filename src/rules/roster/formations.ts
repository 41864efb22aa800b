import { Refusal } from '../context';
import { groupBy, memo, normalizeText } from '../../util';
import type { Unit } from '../model/unit';

// A formation is a unit and all its subordinates. No rule depends on it: it organises the roster,
// and lets units move together.

type Link = Pick<Unit, 'id' | 'parent'>;

/** The codes of the units whose chain of parents leads back to themselves. */
export function unitsInCycles(units: Link[]): Set<string> {
  const parents = new Map(units.map(({ id, parent }) => [id, parent]));
  const [seen, inCycle] = [new Set<string>(), new Set<string>()];
  for (const { id } of units) {
    const path: string[] = [];
    let at: string | null | undefined = id;
    for (; at && !seen.has(at); at = parents.get(at)) {
      seen.add(at);
      path.push(at);
    }
    if (at && path.includes(at)) for (const each of path.slice(path.indexOf(at))) inCycle.add(each);
  }
  return inCycle;
}

export function requireTree(units: Unit[]): void {
  const ids = new Set(units.map(({ id }) => id));
  const orphan = units.find(({ parent }) => parent !== null && !ids.has(parent));
  if (orphan) throw new Refusal(`No unit has the code "${orphan.parent}".`);
  const inCycle = unitsInCycles(units);
  const first = units.find(({ id }) => inCycle.has(id));
  if (first)
    throw new Refusal(`${first.name} cannot be under itself, or under one of its own units.`);
}

/**
 * Units grouped by their parent's code. Those with no parent, or a parent in another faction, are
 * under null.
 */
export const subordinatesOf = memo((units: Unit[]): Map<string | null, Unit[]> => {
  const factions = new Map(units.map(({ id, faction }) => [id, faction]));
  return groupBy(units, ({ parent, faction }) =>
    parent !== null && factions.get(parent) === faction ? parent : null,
  );
});

export interface FormationRow {
  unit: Unit;
  depth: number;
}

/**
 * Lists `heads` and their subordinates depth first, skipping the subordinates of `folded` units.
 */
export function flattenFormations(
  units: Unit[],
  heads: Unit[],
  folded?: Set<string>,
): FormationRow[] {
  const under = subordinatesOf(units);
  const branches: FormationRow[] = [];
  const waiting = heads.map((unit) => ({ unit, depth: 0 })).reverse();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    branches.push(next);
    const subordinates = folded?.has(next.unit.id) ? [] : (under.get(next.unit.id) ?? []);
    for (const unit of subordinates.toReversed()) waiting.push({ unit, depth: next.depth + 1 });
  }
  return branches;
}

export function formationOf(units: Unit[], head: Unit): Unit[] {
  return flattenFormations(units, [head]).map(({ unit }) => unit);
}

/** The unit with this code or name, or else an error message. */
export function findUnit(units: Unit[], text: string): Unit | string {
  const byCode = units.find(({ id }) => id === text.trim());
  const [unit, namesake] = byCode
    ? [byCode]
    : units.filter(({ id, name }) => [id, name].map(normalizeText).includes(normalizeText(text)));
  if (namesake) return 'is the name of more than one unit; give its code';
  return unit ?? 'is none of the units that it could be under';
}
