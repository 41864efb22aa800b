import { useState } from 'react';
import type { Point } from '../../hex';

/** Two marks on a picture, in its own pixels, as the GM sets them. */
export interface Marking {
  marks: [Point | null, Point | null];
  /** The mark that the next click sets. Once both are set, a click moves the nearer. */
  next: number | null;
  /** Where the pointer is, while a mark is still to be set. */
  hover: Point | null;
  setHover: (point: Point | null) => void;
  set: (point: Point, which?: number) => void;
}

export function useMarking(first: Marking['marks'] = [null, null]): Marking {
  const [marks, setMarks] = useState(first);
  const [hover, setHover] = useState<Point | null>(null);
  const next = marks.includes(null) ? marks.indexOf(null) : null;
  const nearest = (point: Point): number => {
    const [first = 0, second = 0] = marks.map((mark) =>
      Math.hypot((mark?.x ?? 0) - point.x, (mark?.y ?? 0) - point.y),
    );
    return first <= second ? 0 : 1;
  };
  return {
    marks,
    next,
    hover,
    setHover: (point) => setHover(next === null ? null : point),
    set: (point, which = next ?? nearest(point)) =>
      setMarks(which === 0 ? [point, marks[1]] : [marks[0], point]),
  };
}
