import { useState } from 'react';
import type { Point } from '../../hex';

/** The two marks that the GM sets to align a picture, in the picture's pixels. */
export interface Marking {
  marks: [Point | null, Point | null];
  /**
   * The index of the mark that the next click sets. Null once both are set: a click then moves the
   * nearer one.
   */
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
