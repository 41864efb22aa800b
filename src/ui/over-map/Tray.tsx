import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import type { PointerEvent, ReactElement } from 'react';
import type { Point } from '../../hex';
import { idsOf, pluralize } from '../../util';
import type { Unit } from '../../rules';
import {
  faceOf,
  hexUnder,
  isSelected,
  pickUp,
  pointAt,
  select,
  SELECT,
  send,
  sending,
  startSending,
  useAppStore,
} from '../../store';
import { ACTIONS } from '../actions';
import { Button } from '../controls/Button';
import { Chip } from '../controls/Chip';
import styles from './Tray.module.css';

const MOST_SHOWN = 60;
const SLOP = 5;

interface Carrying {
  unit: Unit;
  ids: string[];
  from: Point;
  /** Null until the pointer has moved farther than a hand shakes. */
  at: Point | null;
}

/** A point of the map's window, which the tray lies over. */
function locate({ clientX, clientY, currentTarget }: PointerEvent): Point {
  const { left = 0, top = 0 } = currentTarget.closest('main')?.getBoundingClientRect() ?? {};
  return { x: clientX - left, y: clientY - top };
}

/** The units that wait off the map. One is dragged on, or clicked and then put down with another click. */
export function Tray(): ReactElement | null {
  const campaign = useAppStore((table) => table.campaign);
  const selection = useAppStore((table) => table.selection);
  const hidden = useAppStore(({ glimpse }) => glimpse !== null) || selection.kind === 'editor';
  const [carrying, setCarrying] = useState<Carrying | null>(null);
  const [open, setOpen] = useState(true);
  const waiting = campaign.units.filter(({ at }) => !at);
  if (waiting.length === 0 || hidden) return null;
  const chosen = waiting.filter(({ id }) => isSelected(selection, id));
  // Of a long list, those that are selected must be among the ones on show.
  const shown =
    waiting.length > MOST_SHOWN
      ? [...new Set([...chosen, ...waiting])].slice(0, MOST_SHOWN)
      : waiting;
  const goingWith = (unit: Unit): string[] => (chosen.includes(unit) ? idsOf(chosen) : [unit.id]);

  function move(event: PointerEvent): void {
    const at = locate(event);
    if (
      !carrying ||
      (!carrying.at && Math.hypot(at.x - carrying.from.x, at.y - carrying.from.y) < SLOP)
    )
      return;
    if (!carrying.at) startSending(carrying.ids, { dragging: true });
    setCarrying({ ...carrying, at });
    pointAt(hexUnder(at));
  }

  function drop(event: PointerEvent): void {
    setCarrying(null);
    if (!carrying) return;
    if (!carrying.at) return choose(carrying.unit);
    const overTray = document
      .elementFromPoint(event.clientX, event.clientY)
      ?.closest(`.${styles.tray}`);
    const hex =
      useAppStore.getState().tool.name === 'send' && !overTray ? hexUnder(locate(event)) : null;
    if (hex) send(sending(carrying.ids), hex);
    else pickUp(SELECT);
  }

  function choose(unit: Unit): void {
    select({ kind: 'units', ids: goingWith(unit) });
    startSending(goingWith(unit));
  }

  return (
    <>
      <section className={styles.tray} aria-label="Tray">
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          <strong>{pluralize(waiting.length, 'unit')} waiting.</strong>{' '}
          {open ? 'Drag on to the map.' : 'Show the tray'}{' '}
          {open ? <ChevronDown size={15} /> : <ChevronUp size={15} />}
        </button>
        <div hidden={!open}>
          {shown.map((unit) => (
            <button
              key={unit.id}
              type="button"
              title={unit.name}
              aria-pressed={chosen.includes(unit)}
              onPointerDown={(event) => {
                event.currentTarget.setPointerCapture(event.pointerId);
                setCarrying({ unit, ids: goingWith(unit), from: locate(event), at: null });
              }}
              onPointerMove={move}
              onPointerUp={drop}
              onPointerCancel={() => {
                setCarrying(null);
                pickUp(SELECT);
              }}
              // A click with no pointer behind it comes from the keyboard.
              onClick={({ detail }) => detail === 0 && choose(unit)}
            >
              <Chip face={faceOf(campaign, unit)} size={34} />
              <span>{unit.name}</span>
            </button>
          ))}
          {waiting.length > shown.length && (
            <Button onClick={ACTIONS.roster.run}>More in the roster</Button>
          )}
        </div>
      </section>
      {carrying?.at && (
        <div className={styles.carried} style={{ left: carrying.at.x, top: carrying.at.y }}>
          <Chip face={faceOf(campaign, carrying.unit)} size={40} />
        </div>
      )}
    </>
  );
}
