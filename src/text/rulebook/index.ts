import type { Settings } from '../../rules';
import { battle, movement, mutiny, supply, time, towns, units } from './campaign';
import { blinds, fog } from './fog';
import type { Paragraph } from './paragraph';
import { board, elements, scouting } from './systems';

const CHAPTERS = {
  Time: time,
  Units: units,
  Movement: movement,
  Supply: supply,
  Towns: towns,
  Battle: battle,
  Mutiny: mutiny,
  'Fog of war': fog,
  Blinds: blinds,
  'Elements and ground': elements,
  Scouting: scouting,
  'The board': board,
};

export type { Paragraph };
export type Chapter = keyof typeof CHAPTERS;

/** The rules in force, with the campaign's own numbers. */
export function rulebook(settings: Settings): [Chapter, Paragraph[]][] {
  return Object.entries(CHAPTERS).map(([chapter, write]) => [chapter as Chapter, write(settings)]);
}

/** The kinds of hex in each supply class. */
export const CLASSES = {
  A: 'major city',
  B: 'city',
  C: 'town',
  D: 'open, woods, river',
  E: 'swamp, hills, mountains',
  F: 'rubble',
};
