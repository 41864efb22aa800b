import { pluralize } from '../../../util';
import { markOf } from '../board/pieces';
import type { BoardWords } from '../board/rules';
import { corrected, ours, source } from '../board/paragraphs';
import { clockOf } from './bound';
import { BLANK, personalityOf, PERSONALITIES } from './cards';
import { rangeOf, weightOf } from './fire';
import type { SurvivabilityKey } from './numbers';
import { boxesOf, sfOf } from './boxes';

const DAWN = 6;

function time(hours: number): string {
  return `${String((DAWN + hours) % 24).padStart(2, '0')}:00`;
}

export const SURVIVABILITY_WORDS: BoardWords<SurvivabilityKey> = {
  gist: 'Each element has a sheet of 15 boxes and a personality card, and tests its morale under fire. For the Second World War.',
  labels: {
    stack: 'Elements to a square',
    boxesALine: 'Boxes to a line',
    firstLine: 'SF of the first line',
    secondLine: 'SF of the second',
    thirdLine: 'SF of the third',
    footMove: 'Squares on foot',
    otherMove: 'Squares otherwise',
    range: 'Range',
    gunRange: 'Range: tanks, anti-tank',
    artilleryRange: 'Range: artillery',
    cover: 'Off for cover',
    weight: 'Heavy on light',
    assault: 'For a close assault',
    puff: 'Off morale for a puff',
    failure: 'Boxes for a failed test',
    strike: 'A strike hits on',
    noAction: 'Cards of no action',
    strikeCards: 'Strike cards a side',
    veteran: 'Veteran: morale +',
    marksmen: 'Good marksmen: to hit +',
    fanatical: 'Fanatical: morale +',
    green: 'Green: morale −',
    poor: 'Poor: both −',
    shortOfAmmunition: 'Short of ammunition: to hit −',
    blankCards: 'Blank personality cards',
    breaksAtOneIn: 'Falls back at one box in',
    boundHours: 'Hours to a bound',
    boundsADay: 'Bounds to a day',
    bounds: 'Most bounds',
  },
  rulebook: (n) => [
    source(
      `An element has three lines of ${pluralize(n.boxesALine, 'box', 'boxes')}, which are crossed off as it takes losses. Its survivability factor (SF) is ${n.firstLine} on the first line, ${n.secondLine} on the second and ${n.thirdLine} on the third. A turn is called a bound. Each side is active for half of it, and each half has six phases: movement by the active side, air strike, opportunity fire by the other side, simultaneous fire, artillery support, and close assault.`,
    ),
    ours(
      `An element moves ${pluralize(n.footMove, 'square')} if it is on foot, and ${n.otherMove} otherwise. Its range is ${pluralize(n.range, 'square')}, or ${n.gunRange} for tanks, anti-tank and missiles. Artillery has a range of ${n.artilleryRange}, and can fire over anything.`,
    ),
    source(
      `A shot hits on a D100 at or under the firer’s SF. Take ${n.cover} off the SF if the target is in cover, and add ${n.weight} if a heavy element fires at a light one. A hit crosses off one of the target’s boxes, and marks it with a puff. After all the shots of a phase, each element that was hit tests its morale: it needs a D100 at or under its SF, less ${n.puff} for each puff. A pass clears its puffs. A failure adds a puff, and crosses off ${pluralize(n.failure, 'more box', 'more boxes')}.`,
    ),
    ours(
      `Take ${n.weight} off the SF if a light element fires at a heavy one. Medium and heavy tanks are heavy. Infantry, cavalry, recon and light tanks are light.`,
    ),
    source(
      `In the air strike phase, and again in the artillery support phase, a card is drawn from a fresh deck. The deck has ${pluralize(n.noAction, 'card')} of no action, and ${pluralize(n.strikeCards, 'strike card')} for each side.`,
    ),
    ours(
      `A strike is one shot that hits on ${n.strike} or less, and ignores cover. In a close assault, each of the two elements shoots once, adding ${n.assault} to its SF and ignoring cover. An element that then fails its morale test gives ground.`,
    ),
    ours(
      `Each element draws a personality card once, and keeps it. The cards are veteran (+${n.veteran} morale), good marksmen (+${n.marksmen} to hit), fanatical (+${n.fanatical} morale), green (−${n.green} morale), poor (−${n.poor} morale and to hit) and short of ammunition (−${n.shortOfAmmunition} to hit). The deck also has ${pluralize(n.blankCards, 'blank card')}.`,
    ),
    corrected(
      `A bound lasts ${pluralize(n.boundHours, 'hour')}, and the first of the day starts at 06:00. After ${pluralize(n.boundsADay, 'bound')}, at ${time(n.boundsADay * n.boundHours)}, the sides part for the night, and reserves may join.`,
    ),
    ours(
      `A side that has lost one in every ${n.breaksAtOneIn} of its boxes falls back at the end of the bound. The attackers also fall back if they have not won after ${pluralize(n.bounds, 'bound')}. A unit’s loss is the percentage of its boxes that were crossed off.`,
    ),
  ],
  turn: 'Bound',
  turnName(field) {
    const [{ day, bound }, { boundHours }] = [clockOf(field), field.n];
    return `Bound ${field.board.turn}, ${day > 0 ? `day ${day + 1}, ` : ''}${time(bound * boundHours)} to ${time((bound + 1) * boundHours)}`;
  },
  key: 'A counter shows its SF and its boxes, with its puffs and its card at the right.',
  gone: 'Destroyed',
  faceOf(field, piece) {
    const card = personalityOf(field, piece);
    return {
      figure: String(sfOf(field, piece)),
      boxes: { crossed: markOf(piece, 'boxes'), of: boxesOf(field), inARow: boxesOf(field) / 3 },
      puffs: markOf(piece, 'puffs'),
      badges:
        card === BLANK
          ? []
          : [{ sign: card === 'good marksmen' ? 'M' : card.charAt(0).toUpperCase(), label: card }],
      facts: [
        ['SF', sfOf(field, piece)],
        ['Card', card],
        ['Weight', weightOf(piece) ?? 'neither'],
        ['Range', rangeOf(field, piece)],
        ['Moves', piece.rides === 'foot' ? field.n.footMove : field.n.otherMove],
      ],
    };
  },
  traits: [
    {
      trait: 'card',
      label: 'Personality',
      choices: [
        [null, 'Not drawn'],
        ...[BLANK, ...Object.keys(PERSONALITIES)].map((card): [string, string] => [card, card]),
      ],
    },
  ],
};
