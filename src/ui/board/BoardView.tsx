import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';
import { capital } from '../../formats';
import { allSquares, groundAt, groupBy, squareName, unitLetter } from '../../rules';
import type { LogLine, Piece, Role, Square, Words } from '../../rules';
import { draftNow, laidOut, orderBattle, useBoard, useTable } from '../../store';
import type { BattleDraft, Laid } from '../../store';
import { Swatch } from '../controls/Chip';
import { useWords } from '../controls/use-words';
import styles from './Board.module.css';
import { Ground } from './Ground';
import { COUNTER, middleOf, placesOf, SQUARE } from './layout';
import { colourOf, give, offersTo, useSince } from './orders';
import { PieceCounter } from './PieceCounter';

const MOST_PIPS = 12;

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

function boxOf([x, y]: Square): ComponentProps<'rect'> {
  return { x: x * SQUARE + 2, y: y * SQUARE + 2, width: SQUARE - 4, height: SQUARE - 4, rx: 4 };
}

/** A side's own edge: its units by their letters, with the points that each has left. */
function Edge({ laid, role, words }: { laid: Laid; role: Role; words: Words }): ReactElement {
  const campaign = useTable((table) => table.campaign);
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
        {points > MOST_PIPS ? `● × ${points}` : '●'.repeat(points)}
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

/** The last step's attacks, bowed so that two sides' do not lie on each other. Solid if any told. */
function Shots({ lines }: { lines: LogLine[] }): ReactElement {
  const shots = groupBy(
    lines.flatMap(({ shot }) => shot ?? []),
    ({ from, to }) => `${String(from)} ${String(to)}`,
  );
  return (
    <g className={styles.shots} aria-hidden>
      {[...shots].map(([key, [first, ...rest]]) => {
        if (!first) return null;
        const hit = first.hit || rest.some((shot) => shot.hit);
        const to = middleOf(first.to);
        const from = first.from
          ? middleOf(first.from)
          : { x: to.x + 0.9 * SQUARE, y: to.y - 0.5 * SQUARE };
        const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
        const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        const end = length - 34;
        const shaft = `M34 12Q${length / 2} ${12 + length / 12} ${end} 12`;
        const head = `M${end - 8} 8L${end} 12L${end - 5.5} 19.5`;
        return (
          <g key={key} transform={`translate(${from.x} ${from.y}) rotate(${angle})`}>
            <path d={shaft + head} stroke="var(--halo)" strokeWidth={5.5} />
            <path
              d={shaft}
              stroke={hit ? 'var(--danger)' : 'var(--muted)'}
              strokeWidth={2.6}
              strokeDasharray={hit ? undefined : '2 6'}
            />
            <path d={head} stroke={hit ? 'var(--danger)' : 'var(--muted)'} strokeWidth={2.6} />
          </g>
        );
      })}
    </g>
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
  const campaign = useTable((table) => table.campaign);
  const { piece: tag, brush, playing } = useBoard();
  const since = useSince(laid);
  const { field } = laid;
  const { board } = field;
  const chosen = board.pieces.find((piece) => piece.tag === tag);
  const offers = offersTo(laid, chosen);
  const [places, side] = [placesOf(board.pieces), board.ground.length * SQUARE];
  const against = (piece: Piece): typeof offers =>
    offers.filter(({ target, to }) =>
      target
        ? target.tag === piece.tag
        : piece.side !== chosen?.side && String(to) === String(piece.at),
    );

  function press(piece: Piece): void {
    const [first] = against(piece);
    if (chosen && first) give(draft, chosen, first);
    else useBoard.setState({ piece: piece === chosen ? null : piece.tag });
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
      <svg viewBox={`-2 -2 ${side + 4} ${side + 4}`}>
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
        {board.pieces.map((piece) => {
          const [place, face] = [places.get(piece.tag), words.faceOf(field, piece)];
          return (
            place && (
              <g
                key={piece.tag}
                className={styles.piece}
                data-state={stateOf(piece)}
                style={{ transform: `translate(${place.x}px, ${place.y}px) scale(${place.scale})` }}
                {...pressable(piece.name, () => press(piece))}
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
        {laid.live && <Shots lines={board.log.slice(since)} />}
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
      <Edge {...{ laid, words }} role="attacker" />
    </section>
  );
}

/** It lies over the map for as long as the panel's battle has a board. */
export function BoardView({ draft: opened }: { draft: BattleDraft }): ReactElement | null {
  const campaign = useTable((table) => table.campaign);
  const draft = draftNow(campaign, opened);
  const laid = laidOut(campaign, draft);
  const words = useWords().get(laid?.field.board.system ?? '');
  return laid && words ? <Drawing {...{ draft, laid, words }} /> : null;
}
