import type { Context } from './context';
import { pickRandom } from './dice';
import { factionById } from './factions';
import type { Faction, NameStyle } from './model/faction';
import type { Unit } from './model/unit';

const NAMES: Record<NameStyle, { suits: RegExp; given: string; family: string }> = {
  russian: {
    suits: /soviet|russia|ussr|red army/i,
    given: 'Andrei Boris Dmitri Fyodor Grigori Igor Leonid Mikhail Nikolai Oleg Pavel Yuri',
    family: 'Antonov Belov Gromov Karpov Lebedev Markov Orlov Panin Rybakov Sokolov Titov Volkov',
  },
  polish: {
    suits: /pol(ish|and|sk)|silesia/i,
    given: 'Adam Bogdan Henryk Jacek Jerzy Krzysztof Leszek Marek Paweł Piotr Tadeusz Witold',
    family: 'Baran Dudek Grabowski Kaczmarek Król Mazur Nowak Pawlak Sikora Wójcik Wróbel Zając',
  },
  german: {
    suits: /german|prussia|austria|bundeswehr/i,
    given: 'Bernd Dieter Erich Franz Günter Heike Jens Jürgen Katrin Klaus Rolf Uwe',
    family: 'Albrecht Brandt Engel Fuchs Hartmann Keller Krüger Lorenz Neumann Roth Vogt Winkler',
  },
  french: {
    suits: /french|france/i,
    given: 'Alain Bernard Claire Denis Étienne Gaston Henri Hélène Luc Marcel Pierre Yves',
    family: 'Aubert Blanchard Caron Dumont Fabre Girard Lacroix Marchand Perrin Renard Roche Vidal',
  },
  english: {
    suits: /./,
    given: 'Alice Carl Dana Edward Frank Grace Henry Joan Luis Martin Ruth Walter',
    family: 'Abbott Baker Carver Dawson Ellis Foster Hayes Keller Morgan Ortiz Pruitt Shaw',
  },
};

/** The faction's chosen style of names, or else one guessed from the faction's own name. */
function namesOf(faction: Faction): (typeof NAMES)[NameStyle] {
  if (faction.names) return NAMES[faction.names];
  return Object.values(NAMES).find(({ suits }) => suits.test(faction.name)) ?? NAMES.english;
}

export function newCommanderName(context: Context, unit: Pick<Unit, 'id' | 'faction'>): string {
  const { given, family } = namesOf(factionById(context.campaign, unit.faction));
  return [given, family]
    .map((names) => pickRandom(context, 'name', unit.id, names.split(' ')))
    .join(' ');
}

export function bandName(commander: string): string {
  return `${commander.split(' ').at(-1)}’s Band`;
}
