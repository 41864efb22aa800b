import { useCallback, useEffect, useRef } from 'react';
import type { KeyboardEvent, MouseEvent, ReactElement, ReactNode } from 'react';
import { pointInBox } from '../../hex';
import type { Box, Point } from '../../hex';
import { clickFraction, FittedCanvas } from '../controls/FittedCanvas';
import type { Size } from '../controls/FittedCanvas';
import type { Marking } from './marking';
import { paintScan } from './paint-scan';
import type { Scan } from './paint-scan';
import styles from './ScanViews.module.css';

interface ViewProps {
  scan: Scan;
  marking: Marking;
}

function pointIn(view: Box, event: MouseEvent): Point {
  return pointInBox(view, clickFraction(event));
}

/** The whole picture. A click sets a mark. */
export function ScanStage({
  scan,
  marking,
  children,
}: ViewProps & { children: ReactNode }): ReactElement {
  const { width = 0, height = 0 } = scan.bitmaps[0] ?? {};
  const paint = useCallback(
    (canvas: HTMLCanvasElement, available: Size) =>
      paintScan(
        canvas,
        scan,
        { x: 0, y: 0, width, height },
        Math.min(available.width, (available.height * width) / height),
      ),
    [scan, width, height],
  );
  const view = { x: 0, y: 0, width, height };
  return (
    <FittedCanvas
      paint={width > 0 ? paint : null}
      aria-label="The picture"
      data-clickable
      onClick={(event) => marking.set(pointIn(view, event))}
      onPointerMove={(event) => marking.setHover(pointIn(view, event))}
      onPointerLeave={() => marking.setHover(null)}
    >
      {children}
    </FittedCanvas>
  );
}

const MAGNIFIER = { width: 150, height: 110, zoom: 14 };
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * A magnified view of one mark, which follows the pointer until the mark is set. A click or the
 * arrow keys move the mark.
 */
function Magnifier({
  scan,
  marking,
  which,
  label,
}: ViewProps & { which: number; label: string }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width: across = 0, height: down = 0 } = scan.bitmaps[0] ?? {};
  const mark = marking.marks[which] ?? (marking.next === which ? marking.hover : null);
  const centre = mark ?? { x: across * (0.04 + 0.92 * which), y: down * (0.04 + 0.92 * which) };
  const width = Math.max(across, down) / MAGNIFIER.zoom;
  const height = (width * MAGNIFIER.height) / MAGNIFIER.width;
  const view = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };

  useEffect(() => {
    if (canvas.current)
      paintScan(canvas.current, { ...scan, marks: [mark] }, view, MAGNIFIER.width);
  });

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = (width / MAGNIFIER.width) * (event.shiftKey ? 20 : 1);
    marking.set({ x: centre.x + arrow.x * step, y: centre.y + arrow.y * step }, which);
  }

  return (
    <figure data-next={marking.next === which}>
      <figcaption>{label}</figcaption>
      <canvas
        ref={canvas}
        role="application"
        aria-label={`${label}: the arrow keys move the mark`}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onClick={(event) => marking.set(pointIn(view, event), which)}
      />
    </figure>
  );
}

export function Magnifiers({
  labels,
  ...rest
}: ViewProps & { labels: [string, string] }): ReactElement {
  return (
    <div className={styles.closeUps}>
      {labels.map((label, which) => (
        <Magnifier key={which} which={which} label={label} {...rest} />
      ))}
    </div>
  );
}
