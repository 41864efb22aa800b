import { ourRuling } from './paragraph';
import type { Paragraph } from './paragraph';

export function commandersChapter(): Paragraph[] {
  return [
    ourRuling(
      'A unit on standing orders, and the staff of a faction with an aim, decide from what that faction knows: its own units, its contacts with their rough sizes, and the towns’ holders as last seen. Whose side a town’s people are on is common knowledge. They plan routes round known enemies only, obey every rule, and get no bonus.',
      'allKnowing',
    ),
    ourRuling(
      'A commander attends first to safety, then to food, winter quarters and recruits, and then to his task. He does not march beyond his food, and gives up a goal that is gone, too strong or out of reach. A force that no one place can feed through the winter splits up, and gathers again in summer.',
    ),
    ourRuling(
      'With three real choices, a commander or a staff rolls a D6 among them. With fewer, it takes the best.',
    ),
    ourRuling(
      'A staff leads each of its faction’s units that has neither standing orders nor a march of the GM’s. It runs one operation at a time, posts its other units near the enemy, and raises volunteers in its own towns. The GM can veto an operation.',
    ),
  ];
}
