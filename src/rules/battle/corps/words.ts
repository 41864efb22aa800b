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
      `A square is 2 km (1¼ miles) across and holds ${pluralize(n.stack, 'element')}, of which ${n.fighting} can fight. Each wood, village or mountain square is a sector by itself. Open ground is divided into sectors of 2 × 2 or 3 × 3 squares. In a turn, an element on foot moves ${pluralize(n.footMove, 'square')}, and a mechanised one ${pluralize(n.sectorMove, 'sector')}.`,
    ),
    source(
      `An element hits on a D10 at or under its factor against that kind of target, soft or armoured. Each supporting element in range adds ${n.support} to the factor. Each element has a rating called CP. The target saves on a D10 at or under its CP + armour, or its CP alone in an assault.`,
    ),
    ours(
      `An element’s CP is its unit’s morale + ${n.cpOverMorale}, unless the GM sets it. A roll of 10 never saves. Every friendly element that can fire at the target gives support, and does not use up its own shot by doing so. Only artillery can fire over woods, villages and mountains.`,
    ),
    source(
      'In an assault, the leading elements of the two sides strike at the same time, again and again. When one falls, the next takes its place, until one side has none left. A defender that fails its save in a wood, village or mountain retires to an adjoining friendly square of that kind, if there is one. Any other element that fails its save is dispersed.',
    ),
    ours(
      'A square is friendly to a side if that side holds it, or if it is empty and nearer that side’s edge of the board. Attackers who win an assault move into the square.',
    ),
    ours(
      'Each turn, an HQ has as many command points as its commander’s CCR. It has none once it is overrun. A point either rushes an element one square, or tries to recover a dispersed element, which returns on a D10 at or under its CP.',
    ),
    ours(
      `A side falls back if half its elements are dispersed at the end of its own move. A turn is an hour, and the attackers also fall back if they have not won after ${pluralize(n.turns, 'turn')}. When the battle ends, each dispersed element gets one last roll to recover, and is lost if it fails.`,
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
