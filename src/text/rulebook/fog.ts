import type { Settings } from '../../rules';
import { days, hexes } from '../phrases';
import { ourRuling, sourceRule } from './paragraph';
import type { Paragraph } from './paragraph';

export function fogChapter({ sight, fadeDays }: Settings): Paragraph[] {
  return [
    ourRuling(
      `A faction sees ${hexes(sight.unit)} round its own and allied units, ${sight.recon} round those with recon or cavalry, and ${sight.town} round the towns they hold. The party sees ${sight.party}, and shares with nobody.`,
    ),
    ourRuling(
      `Of a foreign unit it learns the name, the type and a rough size. It remembers where it last saw one for ${days(fadeDays)}, and who held a town when it last saw that. The map itself is known to all.`,
    ),
  ];
}

export function blindsChapter(): Paragraph[] {
  return [
    sourceRule(
      'A blind is a numbered counter. Its owner knows which unit it is, the enemy only that it is there, and nobody what it holds.',
      'openBlinds',
    ),
    sourceRule(
      'On contact, or on a successful reconnaissance, a D6 for each row of its table gives its elements.',
      'nastyBlinds',
    ),
    ourRuling(
      'Contact is a battle, or a march that runs into it. Once a shift, a unit beside it may reconnoitre: a D6 at or under its morale succeeds. Until then, supply and forecasts use the 2-4 column.',
    ),
    ourRuling(
      'A dummy marches and blocks like any counter, but sees nothing, eats nothing and holds no town. Once revealed, it is gone.',
    ),
  ];
}
