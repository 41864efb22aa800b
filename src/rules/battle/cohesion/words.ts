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
      `Basic CV is a D10, with one re-roll under ${n.rerollUnder}. Full CV is (men + officers) ÷ 2, rounded up, + time together. This campaign rolls ${n.basicCv ? 'basic' : 'full'} ones.`,
    ),
    ours(
      `Each part of a full CV is a D10 halved, rounded up. Time together grows by 1, to ${n.mostTogether}, for each ${pluralize(n.daysTogether, 'day')} under one commander, and is 1 under a new one.`,
    ),
    source(
      `The division commander rolls a D6 of pips, and passes them down or spends them on his artillery and wagons. Each brigade commander adds a D6 of his own. A pip activates an element for ${pluralize(n.actions, 'action')}: move a square, fire, charge, or (both) form skirmish line.`,
    ),
    ours(
      `A side is a division under its best commander, and each unit a brigade. CCR ${n.exceptionalCcr} and up is exceptional (+1 pip), and ${n.poorCcr} and down poor (−1). AFVs count as cavalry that can fire, and any heavy weapon as a battery.`,
    ),
    ours(
      `A cohesion check is a D10 at or under the CV. Fire (${pluralize(n.range, 'square')}, artillery ${n.gunRange}) or a charge tells on a D10 at or under the attacker’s CV. The target then checks, or loses a step, of ${n.steps}; with none left, it leaves the board.`,
    ),
    source(
      `It is ${n.skirmishers} more on the die against or by skirmishers, and ${n.canister} more CV for canister, within a quarter of the range. After its brigade’s turn, an activated element checks to regain a step. Each return to full cohesion costs ${n.fatigue} CV.`,
    ),
    source(
      `Skirmishers that are driven in cost ${n.drivenIn} CV. Infantry charged by cavalry checks at +${n.square} on the die to form square, or loses ${n.caughtInLine} CV. Guns without a limber cannot move, and howitzers fire over woods and friends. One battery may be attached to an infantry brigade.`,
    ),
    ours(
      `Skirmishers stand and fire at an infantry charge, and are driven in if it tells. A 10 when firing silences an element for a turn, unless its brigade has a wagon. A wagon or limber is lost with one failed check. Cavalry dismounts to fire, at −${n.horseHolders} CV.`,
    ),
    ours(
      `A side with half its elements gone retreats, and the attackers fall back after ${pluralize(n.turns, 'turn')}. An element that left loses ${n.lossIfGone}% of its men, and any other ${n.lossAStep}% a step. Lost CV comes back at 1 for each fed night without a march.`,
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
