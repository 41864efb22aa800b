import { daysBetween, dayText, townAt } from '../rules';
import { sum } from '../util';
import type { Campaign, Day, JournalEntryOf, Named, News } from '../rules';
import { capital, figure, landmark, listOf, shortDay, windFrom } from '../text';

// What people say, as opposed to what the journal knows: no dice, no orders, and less with every mile.

function about(men: number): string {
  return men < 20
    ? 'a handful of men'
    : `some ${figure(Number(men.toPrecision(men < 100 ? 1 : 2)))} men`;
}

/** A story's parts, each as well as this listener knows it. */
interface Hearsay {
  close: boolean;
  where: string;
  who: (units: Named[]) => string;
}

function hearsayOf(campaign: Campaign, { clarity, entry, listener }: News): Hearsay {
  const troops = (id: string | undefined): string => {
    const faction = campaign.factions.find((each) => each.id === id);
    return !faction
      ? 'soldiers'
      : faction.marauders
        ? 'marauders'
        : /^rebels/i.test(faction.name)
          ? 'rebels'
          : `${faction.name} troops`;
  };
  const wind = windFrom(campaign, listener, entry.at);
  return {
    close: clarity === 'seen' || clarity === 'told',
    where: clarity === 'whispered' ? `far to the ${wind}` : landmark(campaign, entry.at),
    who: (units) =>
      listOf([
        ...new Set(units.map(({ name, faction }) => (clarity === 'seen' ? name : troops(faction)))),
      ]),
  };
}

function battleNews(
  { attackers, defenders, result }: JournalEntryOf<'battle-ended'>,
  clarity: News['clarity'],
  { close, where, who }: Hearsay,
): string {
  if (clarity === 'whispered') return `there has been fighting ${where}`;
  if (!close) return `${[attackers, defenders].map(who).sort().join(' have fought ')} ${where}`;
  const size = about(sum([...attackers, ...defenders], ({ men }) => men));
  const end = {
    attacker: 'carried the day',
    defender: 'came off worse',
    neither: 'settled nothing',
    'broken-off': 'broke off',
  }[result];
  return `${who(attackers)} attacked ${who(defenders)} ${where}, and ${end}; ${size} fought`;
}

function story(campaign: Campaign, news: News): string {
  const { entry, clarity } = news;
  const hearsay = hearsayOf(campaign, news);
  const { close, where, who } = hearsay;
  switch (entry.kind) {
    case 'battle-ended':
      return battleNews(entry, clarity, hearsay);
    case 'revolt':
      if (clarity === 'whispered') return `a town ${where} has risen`;
      return close
        ? `${entry.town.name} rose in revolt, ${about(entry.men)} under ${entry.commander}`
        : `${entry.town.name} has risen in revolt`;
    case 'town-taken':
      return close
        ? `${entry.town.name} fell to ${who([entry.unit])}`
        : `${entry.town.name} has changed hands`;
    case 'town-reverted':
      return `the soldiers who held ${entry.town.name} marched away`;
    case 'mutiny':
      return close ? `${who([entry.unit])} mutinied ${where}` : `there has been a mutiny ${where}`;
    case 'event':
      return close
        ? `${who(entry.units)} appeared ${where}, ${about(sum(entry.units, ({ men }) => men))}`
        : `fresh forces have come ${where.replace(/^at/, 'to')}`;
    case 'ordered':
      return `${who(entry.units)} marched off ${townAt(campaign, entry.at) ? where.replace(/^at/, 'from') : `from camp ${where}`}`;
    case 'arrived':
      return `${who([entry.unit])} halted ${where}`;
    case 'recruited':
      return `${who([entry.unit])} ${entry.pressed ? 'dragged men off to serve' : 'took on recruits'} ${where}`;
    case 'mistreated':
      return `the people of ${entry.town.name} were badly used`;
    case 'foraged':
      return `${who([entry.unit])} stripped the ${entry.town ? 'cellars' : 'farms'} ${where}`;
    case 'hungry':
      return `${who([entry.unit])} went hungry ${where}`;
  }
}

export function newsText(campaign: Campaign, news: News): string {
  const told = story(campaign, news);
  const ago = daysBetween(news.happened, news.heard);
  return {
    seen: `${capital(told)}.`,
    told: `Travellers say that ${ago === 1 ? 'yesterday' : `${ago} days ago`} ${told}.`,
    rumoured: `Rumour has it that ${told}.`,
    whispered: `It is whispered that ${told}.`,
  }[news.clarity];
}

/** The news by the day it is heard. A thing told twice in the same words is told once. */
export function newsByDay(campaign: Campaign, news: News[]): Map<Day, string[]> {
  const days = new Map<Day, string[]>();
  for (const item of news) {
    days.set(item.heard, [...new Set([...(days.get(item.heard) ?? []), newsText(campaign, item)])]);
  }
  return days;
}

/** A name must stay text, whatever Markdown would make of it. */
function escaped(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>#|~&]|^[-+]|(?<=^\d+)[.)]/g, '\\$&');
}

export function newsMarkdown(
  campaign: Campaign,
  heading: string,
  [from, to]: [Day, Day],
  news: News[],
): string {
  const title = `## ${escaped(heading)}, ${dayText(from)} to ${dayText(to)}`;
  const days = [...newsByDay(campaign, news)].map(
    ([day, lines]) =>
      `### ${shortDay(day)}\n\n${lines.map((line) => `- ${escaped(line)}`).join('\n')}`,
  );
  return `${[title, ...(days.length > 0 ? days : ['Nothing has been heard.'])].join('\n\n')}\n`;
}
