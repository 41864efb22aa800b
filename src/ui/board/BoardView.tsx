import { ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ComponentProps, KeyboardEvent, PointerEvent, ReactElement } from 'react';
import { groupBy } from '../../util';
import {
  allSquares,
  boardPositionOf,
  currentSetup,
  factionById,
  groundAt,
  isOnBoard,
  sameSquare,
  squareName,
  unitLetter,
} from '../../rules';
import type { BoardPosition, BoardWords, Piece, Role, Square } from '../../rules';
import { orderBattle, selectPiece, useAppStore, useBoard } from '../../store';
import type { BattleDraft } from '../../store';
import { capitalize, listOf } from '../../text';
import { Button } from '../controls/Button';
import { Swatch } from '../controls/Chip';
import { useBoardText } from '../controls/use-board-text';
import styles from './Board.module.css';
import { BoardGround } from './BoardGround';
import { COUNTER, placesOf, SQUARE } from './layout';
import { colourOf, giveBoardOrder, optionsFor, useNewLogStart } from './orders';
import { PieceCounter } from './PieceCounter';
import { Shots } from './Shots';

const MOST_PIPS = 12;
/** On an enlarged board, even the counters of a full square can be read and tapped. */
const LARGE_SQUARE_PX = 168;

/** The props that make an SVG element act as a button. */
function pressable(
  label: string,
  run: () => void,
): Pick<ComponentProps<'g'>, 'role' | 'tabIndex' | 'aria-label' | 'onClick' | 'onKeyDown'> {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    run();
  };
  return { role: 'button', tabIndex: 0, 'aria-label': label, onClick: run, onKeyDown };
}

function squareUnder({ clientX, clientY, currentTarget }: PointerEvent<SVGSVGElement>): Square {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    currentTarget.getScreenCTM()?.inverse(),
  );
  return [Math.floor(x / SQUARE), Math.floor(y / SQUARE)];
}

function boxOf([x, y]: Square): ComponentProps<'rect'> {
  return { x: x * SQUARE + 2, y: y * SQUARE + 2, width: SQUARE - 4, height: SQUARE - 4, rx: 4 };
}

/**
 * The legend along a side's edge: each unit's letter and name, and the command points that it has
 * left.
 */
function SideLegend({
  position,
  role,
  words,
}: {
  position: BoardPosition;
  role: Role;
  words: BoardWords;
}): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const { board, units } = position.field;
  const factions = new Set(units[role].map(({ faction }) => factionById(campaign, faction).name));
  const pips = (points: number = 0): ReactElement | false =>
    !!words.points &&
    points > 0 && (
      <span
        className={styles.pips}
        role="img"
        aria-label={`${points} ${words.points}`}
        title={`${points} ${words.points}`}
      >
        {points > MOST_PIPS ? `◆ × ${points}` : '◆'.repeat(points)}
      </span>
    );
  return (
    <p className={styles.edge}>
      <span>
        <strong>
          {capitalize(role)}s: {listOf([...factions])}
        </strong>
        {board[role].undeployed && ' (undeployed)'}
        {pips(board[role].ownPoints)}
      </span>
      {[
        ...groupBy(
          board.pieces.filter(({ side }) => side === role),
          unitLetter,
        ),
      ].map(
        ([letter, [first]]) =>
          first && (
            <span key={letter}>
              <Swatch colour={colourOf(campaign, position, first)} /> <b>{letter}:</b>{' '}
              {units[role][first.unit]?.name}
              {pips(board[role].points[first.unit])}
            </span>
          ),
      )}
    </p>
  );
}

function BoardDrawing({
  draft,
  position,
  words,
}: {
  draft: BattleDraft;
  position: BoardPosition;
  words: BoardWords;
}): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const { piece: tag, brush, playing } = useBoard();
  const since = useNewLogStart(position);
  const dragged = useRef<Piece | null>(null);
  const drawing = useRef<SVGSVGElement>(null);
  const [isEnlarged, setEnlarged] = useState(false);
  const { field } = position;
  const { board } = field;
  const selected = board.pieces.find((piece) => piece.tag === tag);
  const options = optionsFor(position, selected);
  const [places, side] = [placesOf(board.pieces), board.ground.length * SQUARE];
  const largeSide = LARGE_SQUARE_PX * board.ground.length;
  const optionsAgainst = (piece: Piece): typeof options =>
    options.filter(({ target, to }) =>
      target ? target.tag === piece.tag : piece.side !== selected?.side && sameSquare(to, piece.at),
    );

  // An enlarged board opens on the chosen piece, or else on the first.
  useEffect(() => {
    const [chosen, first] = ['[data-state=chosen]', '[data-state]'].map((selector) =>
      drawing.current?.querySelector(selector),
    );
    if (isEnlarged) (chosen ?? first)?.scrollIntoView({ block: 'center', inline: 'center' });
  }, [isEnlarged]);

  function press(piece: Piece): void {
    const [first] = optionsAgainst(piece);
    if (selected && first) giveBoardOrder(draft, selected, first);
    else selectPiece(piece === selected ? null : piece.tag);
  }

  // Dragging paints the ground if a brush is chosen. Otherwise it selects the piece, and `drop`
  // gives the order.
  function drag(event: PointerEvent<SVGSVGElement>): void {
    const [at, piece] = [squareUnder(event), dragged.current];
    if (event.buttons !== 1) dragged.current = null;
    else if (brush && position.live && isOnBoard(board, at) && groundAt(board, at) !== brush)
      orderBattle(draft, { paint: [{ at, ground: brush }] });
    else if (piece && piece.tag !== tag && !sameSquare(at, piece.at)) selectPiece(piece.tag);
  }

  function drop(event: PointerEvent<SVGSVGElement>): void {
    const option =
      dragged.current?.tag === tag && options.find(({ to }) => sameSquare(to, squareUnder(event)));
    dragged.current = null;
    if (selected && option) giveBoardOrder(draft, selected, option);
  }

  const stateOf = (piece: Piece): string =>
    piece === selected
      ? 'chosen'
      : optionsAgainst(piece).length > 0
        ? 'target'
        : !playing && board.turn > 0 && optionsFor(position, piece).length > 0
          ? 'ready'
          : 'idle';

  return (
    <section className={styles.board} aria-label="Board">
      <SideLegend {...{ position, words }} role="defender" />
      <div className={styles.scroll}>
        <svg
          ref={drawing}
          viewBox={`-2 -2 ${side + 4} ${side + 4}`}
          // A finger scrolls an enlarged board. Otherwise it drags a piece, or paints.
          style={
            isEnlarged ? { minWidth: largeSide, minHeight: largeSide } : { touchAction: 'none' }
          }
          onPointerMove={drag}
          onPointerUp={drop}
        >
          <BoardGround rows={board.ground.join(' ')} regionOf={words.regionOf} />
          {selected &&
            options.map(
              (option) =>
                option.to && (
                  <rect
                    key={option.label}
                    className={styles.option}
                    data-hostile={!['move', 'rush'].includes(option.do)}
                    {...boxOf(option.to)}
                    {...pressable(option.label, () => giveBoardOrder(draft, selected, option))}
                  >
                    <title>{option.label}</title>
                  </rect>
                ),
            )}
          {position.live && <Shots {...{ board, since }} />}
          {board.pieces.map((piece) => {
            const [place, face] = [places.get(piece.tag), words.faceOf(field, piece)];
            const unit = field.units[piece.side][piece.unit];
            const whose = `${piece.name}, of ${unit?.name}`;
            return (
              place && (
                <g
                  key={piece.tag}
                  className={styles.piece}
                  data-state={stateOf(piece)}
                  style={{
                    transform: `translate(${place.x}px, ${place.y}px) scale(${place.scale})`,
                  }}
                  {...pressable(whose, () => press(piece))}
                  onPointerDown={() => (dragged.current = piece)}
                >
                  <title>
                    {[
                      optionsAgainst(piece)[0]?.label ?? whose,
                      ...face.badges.map(({ label }) => label),
                    ].join('. ')}
                  </title>
                  <rect
                    className={styles.ring}
                    x={-COUNTER / 2 - 2}
                    y={-COUNTER / 2 - 2}
                    width={COUNTER + 5}
                    height={COUNTER + 5}
                    rx={6}
                  />
                  <PieceCounter
                    {...{ piece, face, unit }}
                    colour={colourOf(campaign, position, piece)}
                  />
                </g>
              )
            );
          })}
          {position.live &&
            brush &&
            allSquares(board).map((at) => (
              <rect
                key={String(at)}
                className={styles.option}
                data-brush
                {...boxOf(at)}
                {...pressable(`Paint ${squareName(at)}, now ${groundAt(board, at)}`, () =>
                  orderBattle(draft, { paint: [{ at, ground: brush }] }),
                )}
              />
            ))}
        </svg>
      </div>
      <SideLegend {...{ position, words }} role="attacker" />
      <Button icon={isEnlarged ? ZoomOut : ZoomIn} onClick={() => setEnlarged(!isEnlarged)}>
        {isEnlarged ? 'Whole board' : 'Enlarge'}
      </Button>
    </section>
  );
}

/** The board, which covers the map while the open battle has one. */
export function BoardView({ draft: opened }: { draft: BattleDraft }): ReactElement | null {
  const campaign = useAppStore((state) => state.campaign);
  const draft = currentSetup(campaign, opened);
  const position = boardPositionOf(campaign, draft);
  const words = useBoardText().get(position?.field.board.system ?? '');
  return position && words ? <BoardDrawing {...{ draft, position, words }} /> : null;
}
