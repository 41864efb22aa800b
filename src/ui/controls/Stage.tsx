import { useEffect, useRef, useState } from 'react';
import type { ComponentProps, MouseEvent, ReactElement, ReactNode } from 'react';
import type { Box, Point } from '../../hex';
import styles from './Stage.module.css';

export type Size = Pick<Box, 'width' | 'height'>;

interface StageProps extends Omit<ComponentProps<'canvas'>, 'children'> {
  /** Gives the canvas its size and paints it. It runs again whenever it is another function. */
  paint: ((canvas: HTMLCanvasElement, room: Size) => void) | null;
  busy?: boolean;
  /** Shown while there is nothing to paint. */
  children?: ReactNode;
}

/** Where a click falls, as a share of the element's width and height. */
export function shareOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

/** A canvas, as large as fits in the room that there is. */
export function Stage({ paint, busy, children, ...rest }: StageProps): ReactElement {
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [room, setRoom] = useState<Size | null>(null);

  useEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry?.contentRect.width && setRoom(entry.contentRect),
    );
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    const element = canvas.current;
    if (!element || !room || !paint) return;
    paint(element, room);
    element.style.width = `${Math.min(room.width, (room.height * element.width) / element.height)}px`;
  }, [paint, room]);

  return (
    <div ref={stage} className={styles.stage} aria-busy={busy}>
      {paint ? <canvas ref={canvas} role="img" {...rest} /> : <div>{children}</div>}
    </div>
  );
}
