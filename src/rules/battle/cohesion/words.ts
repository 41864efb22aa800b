import { pluralize } from '../../../util';
import { isElement, limberOf, markOf, traitsOf } from '../board/pieces';
import type { PieceFace, TraitField, BoardWords } from '../board/rules';
import { ours, source, upTo } from '../board/paragraphs';
import { armOf } from './arms';
import { cohesionOf } from './combat';
import type { CohesionKey } from './numbers';
import { freshCv } from './cv';

const BADGES = {
  skirmishing: { sign: '⋯', label: 'In skirmish line' },
  square: { sign: '□', label: 'In square' },
  dismounted: { sign: 'D', label: 'Dismounted' },
  silenced: { sign: '∅', label: 'Low on ammunition' },
  activated: { sign: '✓', label: 'Activated' },
};

const GUNS: TraitField['kinds'] = ['artillery', 'anti-tank', 'missile', 'heavy-weapons'];

export const COHESION_WORDS: BoardWords<CohesionKey> = {
  gist: 'Regiments lose and regain cohesion, not men, and move by their generals’ pips. For horse and musket, and the American Civil War.',
  labels: {
    stack: 'Elements to a square',
    basicCv: 'Roll basic CVs, not full ones',
    rerollUnder: 'Basic CV: re-roll under',
    daysTogether: 'Days for time together',
    mostTogether: 'Most time together',
    exceptionalCcr: 'Exceptional from CCR',
    poorCcr: 'Poor up to CCR',
    actions: 'Actions for a pip',
    steps: 'Steps of cohesion',
    range: 'Range',
    gunRange: 'Range: artillery',
    skirmishers: 'On the die: skirmishers',
    canister: 'CV for canister',
    drivenIn: 'CV lost: driven in',
    square: 'On the die: square',
    caughtInLine: 'CV lost: no square',
    horseHolders: 'CV off: dismounted',
    fatigue: 'CV lost: full again',
    turns: 'Turns',
    turnMinutes: 'Minutes to a turn',
    lossIfGone: 'Men lost if it left (%)',
    lossAStep: 'Men lost for a step (%)',
  },
  switches: ['basicCv'],
  rulebook: (n) => [
    source(
      `Each element has a cohesion value (CV), either basic or full. A basic CV is a D10, rolled once more if it is under ${n.rerollUnder}. A full CV is the average of its ratings for men and for officers, rounded up, plus its rating for time together. This campaign rolls ${n.basicCv ? 'basic' : 'full'} CVs.`,
    ),
    ours(
      `Each of the three ratings in a full CV is a D10 halved, rounded up. Time together grows by 1 for every ${pluralize(n.daysTogether, 'day')} under the same commander, up to ${n.mostTogether}. It goes back to 1 under a new commander.`,
    ),
    source(
      `The division commander rolls a D6 for his pips, or command points. He passes them down to his brigades, or spends them on his artillery and wagons. Each brigade commander adds a D6 of his own. One pip activates an element for ${pluralize(n.actions, 'action')}. Moving a square, firing and charging take one action each. Forming skirmish line takes all the element’s actions.`,
    ),
    ours(
      `Each side is a division under its best commander, and each unit is a brigade. A commander with a CCR of ${n.exceptionalCcr} or more is exceptional, and gets one more pip. One with ${n.poorCcr} or less is poor, and gets one fewer. Tanks, and whatever fights as they do, count as cavalry that can fire, and any heavy weapon counts as a battery.`,
    ),
    ours(
      `An element passes a cohesion check on a D10 at or under its CV. It can fire ${pluralize(n.range, 'square')}, or ${n.gunRange} if it is artillery. Fire or a charge hits on a D10 at or under the attacker’s CV. The target must then pass a check or lose a step of cohesion. An element has ${pluralize(n.steps, 'step')}, and leaves the board when it has none left.`,
    ),
    source(
      `Add ${n.skirmishers} to the roll to hit if the attacker or the target is in skirmish line. Artillery within a quarter of its range fires canister, which adds ${n.canister} to its CV for that shot. After its brigade’s turn, an activated element regains a lost step if it passes a check. Each time it returns to full cohesion, it loses ${n.fatigue} CV.`,
    ),
    source(
      `An element loses ${n.drivenIn} CV when its skirmishers are driven in. Infantry that is charged by cavalry makes a check, adding ${n.square} to the roll. It forms square if it passes, and loses ${n.caughtInLine} CV if it fails. Guns without a limber cannot move. Howitzers can fire over woods and friendly elements. An infantry brigade may have one battery attached.`,
    ),
    ours(
      `Skirmishers that are charged by infantry stand and fire, and are driven in if the charge hits. An element that rolls a 10 when firing is low on ammunition, and cannot fire for a turn unless its brigade has a wagon. A wagon or limber is lost if it fails one check. Cavalry must dismount to fire, and has ${n.horseHolders} less CV while dismounted.`,
    ),
    ours(
      `A side retreats when half its elements have left the board. The attackers fall back if they have not won after ${pluralize(n.turns, 'turn')}. An element that left the board loses ${n.lossIfGone}% of its men. Any other loses ${n.lossAStep}% for each step of cohesion that it is down. An element regains 1 lost CV each night, if its unit is fed and has not marched that day.`,
    ),
  ],
  turnName: ({ board, n }) => `Turn ${board.turn} of ${n.turns}`,
  points: 'pips',
  key: 'A counter shows its CV, and a box for each step of cohesion.',
  gone: 'Left the board',
  faceOf(field, piece): PieceFace {
    const cv = markOf(piece, 'cv');
    if (!isElement(piece)) return { figure: String(cv), badges: [], facts: [['CV', cv]] };
    const guns = [
      traitsOf(field, piece).howitzer === true ? 'howitzers' : 'guns',
      markOf(piece, 'attached') > 0 ? 'attached' : 'the division’s',
      ...(limberOf(field.board, piece) ? [] : ['no limber']),
    ];
    return {
      figure: String(cv),
      boxes: {
        crossed: markOf(piece, 'steps'),
        of: Math.max(1, field.n.steps),
        inARow: Math.max(1, field.n.steps),
      },
      badges: Object.entries(BADGES).flatMap(([name, badge]) =>
        markOf(piece, name) > 0 ? [badge] : [],
      ),
      facts: [
        ['CV', cv],
        ['When fresh', markOf(piece, 'fresh')],
        ['Cohesion', `${cohesionOf(field, piece)}%`],
        ['Fights as', armOf(piece) === 'battery' ? guns.join(', ') : armOf(piece)],
      ],
    };
  },
  traits: [
    {
      trait: 'cv',
      label: 'CV',
      usual: (traits, n, date) =>
        traits.training === undefined ? null : freshCv({ n, date }, traits),
      choices: upTo(10, 'Not rolled'),
    },
    { trait: 'fatigue', label: 'CV lost', choices: upTo(9, 'None') },
    {
      trait: 'howitzer',
      label: 'Guns',
      kinds: GUNS,
      choices: [
        [null, 'Cannon'],
        [true, 'Howitzers'],
      ],
    },
    {
      trait: 'attached',
      label: 'Under',
      kinds: GUNS,
      choices: [
        [null, 'The division'],
        [true, 'Its brigade'],
      ],
    },
    {
      trait: 'limber',
      label: 'Limber',
      kinds: GUNS,
      choices: [
        [null, 'Has one'],
        [false, 'None'],
      ],
    },
    {
      trait: 'wagon',
      label: 'Wagon',
      kinds: ['wagon'],
      choices: [
        [null, 'Has one'],
        [false, 'None'],
      ],
    },
  ],
};
