import { distance } from '../hex';
import { sortBy, takeLowest } from '../util';
import type { Context } from './context';
import { pickRandom } from './dice';
import { factionById } from './factions';
import type { Campaign } from './model/campaign';
import { NAME_STYLES } from './model/faction';
import type { Faction, NameStyle } from './model/faction';
import type { Town } from './model/town';
import type { Unit } from './model/unit';

interface Names {
  /** The names of factions, and of towns, that suggest this style. */
  suits: RegExp;
  towns: RegExp;
  given: string;
  family: string;
}

const NAMES: Record<NameStyle, Names> = {
  russian: {
    suits: /soviet|russia|ussr|red army/i,
    towns: /(sk|sky|[oe]v[oa]?|ino|grad|gorod|ka)$/,
    given: 'Andrei Boris Dmitri Fyodor Grigori Igor Leonid Mikhail Nikolai Oleg Pavel Yuri',
    family: 'Antonov Belov Gromov Karpov Lebedev Markov Orlov Panin Rybakov Sokolov Titov Volkov',
  },
  polish: {
    suits: /pol(ish|and|sk)|silesia/i,
    towns: /[łńśżźąę]|[crs]z|(ów|ice)$/i,
    given: 'Adam Bogdan Henryk Jacek Jerzy Krzysztof Leszek Marek Paweł Piotr Tadeusz Witold',
    family: 'Baran Dudek Grabowski Kaczmarek Król Mazur Nowak Pawlak Sikora Wójcik Wróbel Zając',
  },
  german: {
    suits: /german|prussia|austria|bundeswehr/i,
    towns: /[äöüß]|^Bad |(b[eu]rg|heim|[ab]ch|stadt|dorf|furt|ingen|hausen)$/,
    given: 'Bernd Dieter Erich Franz Günter Heike Jens Jürgen Katrin Klaus Rolf Uwe',
    family: 'Albrecht Brandt Engel Fuchs Hartmann Keller Krüger Lorenz Neumann Roth Vogt Winkler',
  },
  french: {
    suits: /french|france/i,
    towns: /[éèêç]|^Saint-|^L[ae] |-(sur|en|le)-|(ac|ux|ay|court)$/,
    given: 'Alain Bernard Claire Denis Étienne Gaston Henri Hélène Luc Marcel Pierre Yves',
    family: 'Aubert Blanchard Caron Dumont Fabre Girard Lacroix Marchand Perrin Renard Roche Vidal',
  },
  english: {
    suits: /./,
    towns: /(ton|town|ville|ford|field|ster|ham|bury|sburg)$/,
    given: 'Alice Carl Dana Edward Frank Grace Henry Joan Luis Martin Ruth Walter',
    family: 'Abbott Baker Carver Dawson Ellis Foster Hayes Keller Morgan Ortiz Pruitt Shaw',
  },
};

/** The faction's chosen style of names, or else one guessed from the faction's own name. */
function namesOf(faction: Faction): Names {
  if (faction.names) return NAMES[faction.names];
  return Object.values(NAMES).find(({ suits }) => suits.test(faction.name)) ?? NAMES.english;
}

/** The style that most of these towns' names suggest, or null if too few suggest any. */
export function nameStyleOf(townNames: string[]): NameStyle | null {
  const matches = (style: NameStyle): number =>
    townNames.filter((name) => NAMES[style].towns.test(name)).length;
  const [best] = sortBy(NAME_STYLES, (style) => -matches(style));
  return best && matches(best) > townNames.length / 8 ? best : null;
}

function personName(context: Context, subject: string, { given, family }: Names): string {
  return [given, family]
    .map((names) => pickRandom(context, 'name', subject, names.split(' ')))
    .join(' ');
}

export function newCommanderName(context: Context, unit: Pick<Unit, 'id' | 'faction'>): string {
  return personName(context, unit.id, namesOf(factionById(context.campaign, unit.faction)));
}

/** How many towns, counting itself, are looked at to tell what a town's people are called. */
const NEIGHBOURING_TOWNS = 16;

/**
 * The names of a town's own people. A town may side with a foreign army, so the spelling of the
 * towns round it is a better guide than its owner, who is used only if that tells nothing.
 */
function namesInTown(campaign: Campaign, { at }: Town): Names {
  const near = takeLowest(campaign.towns, NEIGHBOURING_TOWNS, (town) =>
    distance(campaign.map, at, town.at),
  );
  const style = nameStyleOf(near.map(({ name }) => name));
  if (style) return NAMES[style];
  const [owner] = near.flatMap((town) => town.owner ?? []);
  return owner ? namesOf(factionById(campaign, owner)) : NAMES.english;
}

export function townsmanName(context: Context, town: Town): string {
  return personName(context, town.id, namesInTown(context.campaign, town));
}

export function bandName(commander: string): string {
  return `${commander.split(' ').at(-1)}’s Band`;
}
