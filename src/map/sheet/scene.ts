import { centreOf, hexKey, hexOfKey, inside, sameHex } from '../../hex';
import type { Box } from '../../hex';
import type { Bitmaps, Scene, SceneStack } from '../../store';
import { COUNTER, paintStack } from '../counters/face';
import { paintParty, partySpot } from '../counters/party';
import { paintGround } from '../ground/ground';
import { paintArrow } from '../marks/march';
import { paintNames } from '../marks/names';
import { legible, stroke, traceBorder, traceHex } from '../pen';
import type { Easel } from '../pen';

/** Greys all that is out of sight, and draws the edge of what is in it. */
function paintFog(easel: Easel, sight: Set<number>): void {
  const { pen, palette, grid, view } = easel;
  const seen = [...sight].map(hexOfKey).filter((hex) => inside(view, centreOf(grid, hex)));
  pen.save();
  pen.beginPath();
  pen.rect(view.x, view.y, view.width, view.height);
  for (const hex of seen) traceHex(easel, hex);
  // Only where ground has been painted.
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = palette.fog;
  pen.fill('evenodd');
  pen.restore();
  pen.beginPath();
  traceBorder(easel, seen, (hex) => !sight.has(hexKey(hex)));
  stroke(pen, null, palette.label, legible(easel, 1.4));
}

/** An old contact is a dashed ghost of its counter, and steps aside for whatever stands there now. */
export function paintCounters(easel: Easel, stacks: SceneStack[], detail: number): void {
  const { pen, palette, grid, view } = easel;
  const held = new Set(stacks.filter(({ age }) => age === undefined).map(({ at }) => hexKey(at)));
  for (const { at, faces, age } of stacks) {
    const centre = centreOf(grid, at);
    if (!inside(view, centre)) continue;
    pen.save();
    pen.translate(centre.x, centre.y);
    if (age !== undefined) {
      if (held.has(hexKey(at))) pen.transform(0.7, 0, 0, 0.7, 26, -22);
      pen.beginPath();
      pen.roundRect(-COUNTER / 2 - 3, -COUNTER / 2 - 3, COUNTER + 7, COUNTER + 7.5, 6);
      pen.fillStyle = palette.halo;
      pen.fill();
      stroke(pen, null, palette.text, 1.3, [5, 3.5]);
      pen.globalAlpha = 0.78 - 0.3 * age;
    }
    paintStack(pen, faces, detail);
    pen.restore();
  }
}

interface Options {
  bitmaps: Bitmaps;
  numbers?: boolean;
  /** The scale that decides how much a counter shows, if not the easel's. */
  detail?: number;
  /** No name runs over its edge. */
  paper?: Box;
}

export function paintScene(
  easel: Easel,
  scene: Scene,
  { bitmaps, numbers, detail = easel.scale, paper }: Options,
): void {
  const { stacks, party, sight, marches } = scene;
  paintGround(easel, scene, bitmaps, numbers);
  if (sight) paintFog(easel, sight);
  for (const march of marches) paintArrow(easel, { ...march, faint: true, dashed: true });
  paintCounters(easel, stacks, detail);
  paintNames({ ...easel, view: paper ?? easel.view }, scene, paper);
  if (party)
    paintParty(
      easel,
      partySpot(
        easel.grid,
        party,
        stacks.some(({ at }) => sameHex(at, party)),
      ),
    );
}
