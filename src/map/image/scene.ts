import { centreOf, hexKey, hexOfKey, inside, sameHex } from '../../hex';
import type { Scene, SceneStack } from '../../store';
import { paintStack } from '../counters/face';
import { COUNTER_SIZE, counterZoom, isCrowded } from '../counters/layout';
import { paintParty, partyPosition } from '../counters/party';
import { pilesOfScene } from '../counters/piles';
import { groundSteps } from '../ground/ground';
import type { GroundOptions } from '../ground/ground';
import { paintArrow } from '../marks/arrow';
import { paintNames } from '../marks/names';
import type { NameOptions } from '../marks/names';
import { paintUnseenGround } from '../marks/unseen-ground';
import { legibleSize, stroke, traceArea, traceBorder } from '../pen';
import type { Paint, PaintContext } from '../pen';

/** Greys out the hexes that are out of sight, and outlines those in sight. */
function paintFog(context: PaintContext, sight: Set<number>): void {
  const { pen, palette, grid, view } = context;
  const seen = [...sight].map(hexOfKey).filter((hex) => inside(view, centreOf(grid, hex)));
  pen.save();
  pen.beginPath();
  pen.rect(view.x, view.y, view.width, view.height);
  traceArea(context, seen);
  // Tint only what is already painted, not the background around the map.
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = palette.fog;
  pen.fill('evenodd');
  pen.restore();
  pen.beginPath();
  traceBorder(context, seen, (hex) => !sight.has(hexKey(hex)));
  stroke(pen, null, palette.label, legibleSize(context, 1.4));
}

/**
 * Draws the stacks. An old contact is faded and dashed, and moves aside if its hex is occupied now.
 */
export function paintCounters(
  context: PaintContext,
  stacks: SceneStack[],
  detail: number,
  zoom: number = 1,
): void {
  const { pen, palette, grid, view } = context;
  const occupied = new Set(
    stacks.filter(({ age }) => age === undefined).map(({ at }) => hexKey(at)),
  );
  for (const { centre, stacks: piled } of pilesOfScene(grid, stacks, zoom)) {
    const [{ at, age }] = piled;
    if (!inside(view, centre)) continue;
    pen.save();
    pen.transform(zoom, 0, 0, zoom, centre.x, centre.y);
    if (age !== undefined) {
      if (occupied.has(hexKey(at)) && !isCrowded(zoom)) pen.transform(0.7, 0, 0, 0.7, 26, -22);
      pen.beginPath();
      pen.roundRect(
        -COUNTER_SIZE / 2 - 3,
        -COUNTER_SIZE / 2 - 3,
        COUNTER_SIZE + 7,
        COUNTER_SIZE + 7.5,
        6,
      );
      pen.fillStyle = palette.halo;
      pen.fill();
      stroke(pen, null, palette.text, 1.3, [5, 3.5]);
      pen.globalAlpha = 0.78 - 0.3 * age;
    }
    paintStack(
      pen,
      piled.flatMap(({ faces }) => faces),
      detail * zoom,
    );
    pen.restore();
  }
}

export interface SceneOptions extends NameOptions, GroundOptions {
  /** The scale that decides how much detail counters show. Defaults to the drawing's scale. */
  detail?: number;
}

/** Draws all that lies on the ground: marches, counters, names and the party. */
export function paintForces(context: PaintContext, scene: Scene, options: SceneOptions): void {
  const { stacks, party, marches } = scene;
  for (const { firm, ...march } of marches)
    paintArrow(context, { ...march, faint: !firm, dashed: !firm });
  // On paper, a counter must fit its hex.
  const zoom = options.paper ? 1 : counterZoom(context.scale);
  paintCounters(context, stacks, options.detail ?? context.scale, zoom);
  const piles = pilesOfScene(context.grid, stacks, zoom);
  paintNames(
    { ...context, view: options.paper ?? context.view },
    { ...scene, piles, zoom },
    options,
  );
  if (!party) return;
  const hasCounters = stacks.some(({ at }) => sameHex(at, party));
  paintParty(context, partyPosition(context.grid, party, hasCounters, zoom));
}

export function sceneSteps(scene: Scene, options: SceneOptions): Paint[] {
  const { sight, seenGround } = scene;
  return [
    ...groundSteps(scene, options),
    (context) => {
      if (sight) paintFog(context, sight);
      if (seenGround) paintUnseenGround(context, seenGround, context.palette.unseen);
    },
    (context) => paintForces(context, scene, options),
  ];
}

export function paintScene(context: PaintContext, scene: Scene, options: SceneOptions): void {
  for (const step of sceneSteps(scene, options)) step(context);
}
