import { useRef } from 'react';
import type { ComponentProps, KeyboardEvent, PointerEvent, ReactElement } from 'react';
import { capital } from '../../text';
import {
  allSquares,
  boardPositionOf,
  currentSetup,
  groundAt,
  isOnBoard,
  sameSquare,
  squareName,
  unitLetter,
} from '../../rules';
import { groupBy } from '../../util';
import type { Piece, Role, Square, Words } from '../../rules';
import { orderBattle, useAppStore, useBoard } from '../../store';
import type { BattleDraft, Laid } from '../../store';
import { Swatch } from '../controls/Chip';
import { useWords } from '../controls/use-words';
import styles from './Board.module.css';
import { Ground } from './Ground';
import { COUNTER, placesOf, SQUARE } from './layout';
import { colourOf, give, offersTo, useSince } from './orders';
import { PieceCounter } from './PieceCounter';
import { Shots } from './Shots';

const MOST_PIPS = 12;
/** Any smaller, and a counter cannot be read. The board then scrolls. */
const LEAST_SQUARE_PX = 72;

/** What makes a part of the drawing a button. */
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

/** A side's own edge: its units by their letters, with the points that each has left. */
function Edge({ laid, role, words }: { laid: Laid; role: Role; words: Words }): ReactElement {
  const campaign = useAppStore((table) => table.campaign);
  const { board, units } = laid.field;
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
        <strong>{capital(role)}s</strong>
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
              <Swatch colour={colourOf(campaign, laid, first)} /> <b>{letter}</b>{' '}
              {units[role][first.unit]?.name}
              {pips(board[role].points[first.unit])}
            </span>
          ),
      )}
    </p>
  );
}

function Drawing({
  draft,
  laid,
  words,
}: {
  draft: BattleDraft;
  laid: Laid;
  words: Words;
}): ReactElement {
  const campaign = useAppStore((table) => table.campaign);
  const { piece: tag, brush, playing } = useBoard();
  const since = useSince(laid);
  const held = useRef<Piece | null>(null);
  const { field } = laid;
  const { board } = field;
  const chosen = board.pieces.find((piece) => piece.tag === tag);
  const offers = offersTo(laid, chosen);
  const [places, side] = [placesOf(board.pieces), board.ground.length * SQUARE];
  const against = (piece: Piece): typeof offers =>
    offers.filter(({ target, to }) =>
      target ? target.tag === piece.tag : piece.side !== chosen?.side && sameSquare(to, piece.at),
    );

  function press(piece: Piece): void {
    const [first] = against(piece);
    if (chosen && first) give(draft, chosen, first);
    else useBoard.setState({ piece: piece === chosen ? null : piece.tag });
  }

  // A drag is a click on the piece and a click on the square, in one.
  function carry(event: PointerEvent<SVGSVGElement>): void {
    const [at, piece] = [squareUnder(event), held.current];
    if (event.buttons !== 1) held.current = null;
    else if (brush && laid.live && isOnBoard(board, at) && groundAt(board, at) !== brush)
      orderBattle(draft, { paint: [{ at, ground: brush }] });
    else if (piece && piece.tag !== tag && !sameSquare(at, piece.at))
      useBoard.setState({ piece: piece.tag });
  }

  function drop(event: PointerEvent<SVGSVGElement>): void {
    const option =
      held.current?.tag === tag && offers.find(({ to }) => sameSquare(to, squareUnder(event)));
    held.current = null;
    if (chosen && option) give(draft, chosen, option);
  }

  const stateOf = (piece: Piece): string =>
    piece === chosen
      ? 'chosen'
      : against(piece).length > 0
        ? 'target'
        : !playing && board.turn > 0 && offersTo(laid, piece).length > 0
          ? 'ready'
          : 'idle';

  return (
    <section className={styles.table} aria-label="Board">
      <Edge {...{ laid, words }} role="defender" />
      <div className={styles.scroll}>
        <svg
          viewBox={`-2 -2 ${side + 4} ${side + 4}`}
          style={{
            minWidth: LEAST_SQUARE_PX * board.ground.length,
            minHeight: LEAST_SQUARE_PX * board.ground.length,
          }}
          onPointerMove={carry}
          onPointerUp={drop}
        >
          <Ground rows={board.ground.join(' ')} regionOf={words.regionOf} />
          {chosen &&
            offers.map(
              (option) =>
                option.to && (
                  <rect
                    key={option.label}
                    className={styles.offer}
                    data-hostile={!['move', 'rush'].includes(option.do)}
                    {...boxOf(option.to)}
                    {...pressable(option.label, () => give(draft, chosen, option))}
                  >
                    <title>{option.label}</title>
                  </rect>
                ),
            )}
          {laid.live && <Shots {...{ board, since }} />}
          {board.pieces.map((piece) => {
            const [place, face] = [places.get(piece.tag), words.faceOf(field, piece)];
            return (
              place && (
                <g
                  key={piece.tag}
                  className={styles.piece}
                  data-state={stateOf(piece)}
                  style={{
                    transform: `translate(${place.x}px, ${place.y}px) scale(${place.scale})`,
                  }}
                  {...pressable(piece.name, () => press(piece))}
                  onPointerDown={() => (held.current = piece)}
                >
                  <title>
                    {[
                      against(piece)[0]?.label ?? piece.name,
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
                  <PieceCounter {...{ piece, face }} colour={colourOf(campaign, laid, piece)} />
                </g>
              )
            );
          })}
          {laid.live &&
            brush &&
            allSquares(board).map((at) => (
              <rect
                key={String(at)}
                className={styles.offer}
                data-brush
                {...boxOf(at)}
                {...pressable(`Paint ${squareName(at)}, now ${groundAt(board, at)}`, () =>
                  orderBattle(draft, { paint: [{ at, ground: brush }] }),
                )}
              />
            ))}
        </svg>
      </div>
      <Edge {...{ laid, words }} role="attacker" />
    </section>
  );
}

/** It lies over the map for as long as the panel's battle has a board. */
export function BoardView({ draft: opened }: { draft: BattleDraft }): ReactElement | null {
  const campaign = useAppStore((table) => table.campaign);
  const draft = currentSetup(campaign, opened);
  const laid = boardPositionOf(campaign, draft);
  const words = useWords().get(laid?.field.board.system ?? '');
  return laid && words ? <Drawing {...{ draft, laid, words }} /> : null;
}
