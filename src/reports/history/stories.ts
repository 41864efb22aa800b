import { sameHex } from '../../hex';
import { isCombatEntry } from '../../rules';
import type { Campaign, Journal, JournalEntry, Town, UnitReport } from '../../rules';
import { does, entryText, listOf, men } from '../../text';
import { sum } from '../../util';
import { mainEntries } from '../main-entries';
import { codeChangeIn, mentionsOn, unitsIn } from './mentions';
import type { DatedEntry } from './mentions';

export interface StoryLine extends DatedEntry {
  /** Whether it belongs to the short story, and not only to the whole one. */
  isMain: boolean;
  /** For the end of a battle in a unit's story: what each round did to the unit. */
  rounds?: UnitReport[];
}

type Kinds = Set<JournalEntry['kind']>;

/** What matters to one unit or town, besides the main events of the war. */
const UNIT_KINDS: Kinds = new Set([
  'added',
  'removed',
  'raised',
  'merged',
  'split',
  'homeward',
  'revealed',
]);
const TOWN_KINDS: Kinds = new Set(['raised', 'mistreated', 'given']);

/**
 * The entries that `concerns` picks, newest first. It is asked about them in that order too, but
 * only on the days that `mayConcern` lets through.
 */
function linesOf(
  journal: Journal,
  concerns: (entry: JournalEntry) => boolean,
  alsoMain: (entry: JournalEntry) => boolean,
  mayConcern: (day: Journal[number]) => boolean = () => true,
): StoryLine[] {
  return journal.toReversed().flatMap((day) => {
    if (!mayConcern(day)) return [];
    const { date, entries } = day;
    const own = entries.toReversed().filter(concerns);
    const main = new Set(own.length > 0 ? mainEntries(entries) : []);
    return own.map((entry) => ({ date, entry, isMain: main.has(entry) || alsoMain(entry) }));
  });
}

/** Everything that the journal says of a unit, living or gone, under this code or an earlier one. */
export function unitStory(journal: Journal, code: string): StoryLine[] {
  const codes = new Set([code]);
  const isOwn = ({ id }: { id: string }): boolean => codes.has(id);
  const lines = linesOf(
    journal,
    (entry) => {
      const [from, to] = codeChangeIn(entry) ?? [];
      if (from && to && codes.has(to)) codes.add(from);
      return unitsIn(entry).some(isOwn);
    },
    (entry) => UNIT_KINDS.has(entry.kind) || (entry.kind === 'hungry' && !entry.again),
    (day) => {
      const { units, codeChanges } = mentionsOn(day);
      return codeChanges.length > 0 || [...codes].some((each) => units.has(each));
    },
  );
  let ending: StoryLine | undefined;
  for (const line of lines) {
    const { entry } = line;
    if (entry.kind === 'battle-ended') ending = Object.assign(line, { rounds: [] });
    if (isCombatEntry(entry))
      ending?.rounds?.unshift(...[...entry.attacker.units, ...entry.defender.units].filter(isOwn));
  }
  return lines;
}

/** Everything that the journal says of a town, or that happened in its hex. */
export function townStory(journal: Journal, town: Town): StoryLine[] {
  const isAbout = (entry: JournalEntry): boolean => {
    if (entry.kind === 'operation') return sameHex(entry.target, town.at);
    if (entry.kind === 'given') return entry.towns.some(({ id }) => id === town.id);
    return 'town' in entry && entry.town ? entry.town.id === town.id : sameHex(entry.at, town.at);
  };
  return linesOf(
    journal,
    isAbout,
    (entry) => TOWN_KINDS.has(entry.kind) || (entry.kind === 'recruited' && entry.pressed),
  );
}

/** `It loses 120 men and Major Nowak.` Empty if the battle cost the unit nothing. */
function costText(rounds: UnitReport[]): string {
  const [lost, last] = [sum(rounds, (round) => round.men.from - round.men.to), rounds.at(-1)];
  if (!last || lost === 0) return '';
  if (last.men.to === 0) return `${does(last, 'is')} destroyed, with ${men(lost)}.`;
  const killed = rounds.flatMap(({ commander }) =>
    commander?.successor ? [commander.name || 'its commander'] : [],
  );
  const deaths = killed[0] ? `; ${listOf(killed)} ${killed[1] ? 'are' : 'is'} killed` : '';
  return `${does(last, 'loses')} ${men(lost)}${deaths}.`;
}

export function storyText(
  campaign: Campaign,
  { entry, rounds = [] }: Omit<StoryLine, 'isMain'>,
): string {
  return `${entryText(campaign, entry).headline} ${costText(rounds)}`.trim();
}
