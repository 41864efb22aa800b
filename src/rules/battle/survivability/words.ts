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
      `An element has three lines of ${pluralize(n.boxesALine, 'box', 'boxes')}, at SF ${n.firstLine}, ${n.secondLine} and ${n.thirdLine}. A half-bound has six phases: the active side moves, air strike, the other side’s opportunity fire, simultaneous fire, artillery support, and close assault.`,
    ),
    ours(
      `It moves ${pluralize(n.footMove, 'square')} on foot, otherwise ${n.otherMove}, and fires ${n.range}; tanks, anti-tank and missiles fire ${n.gunRange}, and artillery ${n.artilleryRange}, over anything.`,
    ),
    source(
      `A D100 at or under the firer’s SF hits: −${n.cover} for cover, +${n.weight} for heavy on light. A hit crosses a box and adds a puff. After the phase’s shots the target tests, at its SF − ${n.puff} a puff. A pass clears the puffs; a failure adds one, and crosses ${pluralize(n.failure, 'more box', 'more boxes')}.`,
    ),
    ours(
      `Light on heavy is −${n.weight}. Medium and heavy tanks are heavy; infantry, cavalry, recon and light tanks are light.`,
    ),
    source(
      `Air and artillery each draw from a fresh deck: ${pluralize(n.noAction, 'card')} of no action, and ${n.strikeCards} for each side.`,
    ),
    ours(
      `A strike is one shot at ${n.strike} that ignores cover. A close assault is one shot each at +${n.assault} without cover, and whoever fails his test gives ground.`,
    ),
    ours(
      `Each element draws a personality card once, and keeps it: veteran (+${n.veteran} morale), good marksmen (+${n.marksmen} to hit), fanatical (+${n.fanatical} morale), green (−${n.green} morale), poor (−${n.poor} both), short of ammunition (−${n.shortOfAmmunition} to hit), or a blank, of which the deck has ${n.blankCards}.`,
    ),
    corrected(
      `A bound is ${pluralize(n.boundHours, 'hour')} from 06:00. After ${n.boundsADay} of them, at ${time(n.boundsADay * n.boundHours)}, the sides part for the night, and reserves may join.`,
    ),
    ours(
      `A side that has lost one box in ${n.breaksAtOneIn} falls back at the end of the bound, and so do the attackers after ${pluralize(n.bounds, 'bound')}. A unit loses its share of boxes crossed.`,
    ),
  ],
  turn: 'Bound',
  turnName(field) {
    const [{ day, bound }, { boundHours }] = [clockOf(field), field.n];
    return `Bound ${field.board.turn}, ${day > 0 ? `day ${day + 1}, ` : ''}${time(bound * boundHours)} to ${time((bound + 1) * boundHours)}`;
  },
  key: 'A counter shows its SF and its boxes, with its puffs at the left and its card at the right.',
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
