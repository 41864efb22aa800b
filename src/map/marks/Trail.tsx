import type { ReactElement } from 'react';
import { centreOf, distance, steps } from '../../hex';
import { trailOf } from '../../rules';
import { useTable } from '../../store';
import { Painting } from '../Painting';
import { disc, legible, stroke } from '../pen';

/** Where a unit has been, with a dot for each night's halt. The older a stretch, the fainter. */
export function Trail(): ReactElement | null {
  const campaign = useTable((table) => table.campaign);
  const lookingBack = useTable((table) => table.lookingBack);
  if (!lookingBack?.trail) return null;
  const days = trailOf(campaign, lookingBack.trail, lookingBack.nights);
  return (
    <Painting
      paint={(easel) => {
        const { pen, palette, grid } = easel;
        days.forEach(({ hexes }, day) => {
          pen.globalAlpha = 0.25 + 0.75 * ((day + 1) / days.length) ** 2;
          pen.beginPath();
          for (const step of steps([...(days[day - 1]?.hexes.slice(-1) ?? []), ...hexes])) {
            // The GM's hand may have lifted it from one place to another.
            if (distance(grid, ...step) > 1) continue;
            const [from, to] = [centreOf(grid, step[0]), centreOf(grid, step[1])];
            pen.moveTo(from.x, from.y);
            pen.lineTo(to.x, to.y);
          }
          stroke(pen, null, palette.select, legible(easel, 4));
          for (const hex of hexes.slice(-1)) {
            disc(
              pen,
              centreOf(grid, hex),
              legible(easel, 5.5),
              palette.halo,
              palette.select,
              legible(easel, 2.5),
            );
          }
        });
      }}
    />
  );
}
