import { pluralize } from '../../../util';
import { ELEMENT_KINDS, elementKindText } from '../../model/element';
import { markOf, unitOf } from '../board/pieces';
import type { BoardWords } from '../board/rules';
import { ours, source, upTo } from '../board/paragraphs';
import { cpOf } from './hits';
import { FACTOR_NAMES, factorOf } from './numbers';
import type { CorpsKey } from './numbers';
import { sectorOf } from './sectors';

const FACTORS = { soft: 'against soft', hard: 'against armour', range: 'range', armour: 'armour' };

export const CORPS_WORDS: BoardWords<CorpsKey> = {
  gist: 'Battalions fire and assault by squares and sectors, and save on their proficiency. For the 20th century and later.',
  labels: {
    stack: 'Elements to a square',
    fighting: 'Of which fight',
    footMove: 'Squares on foot',
    sectorMove: 'Sectors, mechanised',
    support: 'For each support',
    cpOverMorale: 'CP is morale +',
    turns: 'Turns',
    ...(Object.fromEntries(
      ELEMENT_KINDS.flatMap((kind) =>
        FACTOR_NAMES.map((factor) => [
          `${kind} ${factor}`,
          `${elementKindText(kind)}: ${FACTORS[factor]}`,
        ]),
      ),
    ) as Record<Extract<CorpsKey, `${string} ${string}`>, string>),
  },
  rulebook: (n) => [
    source(
      `A square is 2 km, and holds ${pluralize(n.stack, 'element')}, of which ${n.fighting} ${n.fighting === 1 ? 'fights' : 'fight'}. A wood, village or mountain square is a sector, and open ground makes sectors of 2 × 2 or 3 × 3. Foot moves ${pluralize(n.footMove, 'square')}, and the mechanised ${pluralize(n.sectorMove, 'sector')}.`,
    ),
    source(
      `A D10 at or under the factor hits, with ${n.support} more for each supporting element in range. A D10 at or under CP + armour saves; armour does not count in an assault.`,
    ),
    ours(
      `CP is morale + ${n.cpOverMorale} unless stated, and a 10 never saves. Whatever can fire at the target supports, without spending its own shot. Only artillery fires over woods, villages and mountains.`,
    ),
    source(
      'In an assault the two leaders strike at once, again and again, and the next takes a fallen one’s place, until one side has none. An unsaved defender in a wood, village or mountain retires to an adjoining friendly square of that kind. Anyone else is dispersed.',
    ),
    ours(
      'A square is friendly if friends hold it, or it is empty and nearer their own edge. The winners of an assault move in.',
    ),
    ours(
      'An HQ has its commander’s CCR in points each turn, and none once it is overrun. A point rushes an element a square, or recovers a dispersed one on a D10 at or under its CP.',
    ),
    ours(
      `A side with half its elements dispersed after its own move falls back, and so do the attackers after ${pluralize(n.turns, 'turn')} of an hour. Each dispersed element then recovers on a last roll, or is lost.`,
    ),
  ],
  turnName: ({ board, n }) => `Turn ${board.turn} of ${n.turns}`,
  points: 'command points',
  key: 'A counter shows its factors against soft and armour, and its CP. Heavy lines bound the sectors.',
  gone: 'Dispersed',
  faceOf(field, piece) {
    if (piece.kind === 'hq') {
      const { ccr } = unitOf(field, piece).commander;
      return { figure: String(ccr), badges: [], facts: [['Command points', ccr]] };
    }
    const [soft, hard, range, armour] = FACTOR_NAMES.map((factor) =>
      factorOf(field, piece, factor),
    ) as [number, number, number, number];
    return {
      figure: `${soft}·${hard}·${cpOf(field, piece)}`,
      badges: markOf(piece, 'attacked') > 0 ? [{ sign: '✓', label: 'Has attacked' }] : [],
      facts: [
        ['Against soft', soft],
        ['Against armour', hard],
        ['CP', cpOf(field, piece)],
        ['Armour', armour],
        [
          'Range',
          range <= 0
            ? 'assault'
            : piece.kind === 'missile'
              ? `${pluralize(range, 'sector')}`
              : range,
        ],
        [
          'Moves',
          piece.rides === 'motor'
            ? `${pluralize(field.n.sectorMove, 'sector')}`
            : `${pluralize(field.n.footMove, 'square')}`,
        ],
      ],
    };
  },
  traits: [{ trait: 'cp', label: 'CP', choices: upTo(10, 'By morale') }],
  regionOf: sectorOf,
};
