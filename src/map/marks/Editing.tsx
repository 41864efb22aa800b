import type { ReactElement } from 'react';
import {
  boundsOf,
  boxRound,
  centreOf,
  chainThrough,
  contains,
  HEX_RADIUS,
  inside,
} from '../../hex';
import type { Hex } from '../../hex';
import type { Campaign, Edges } from '../../rules';
import { brushed, isEditing, sideInHand, takesStrokes, useAppStore, useEditor } from '../../store';
import type { Editor } from '../../store';
import { strokeAs } from '../ground/lines';
import { paintPatterns, paintTerrain } from '../ground/terrain';
import { Painting } from '../Painting';
import { curveThrough, disc, legible, outlineHex, stroke } from '../pen';
import type { Easel } from '../pen';
import { washRegion, outlineRegion } from './regions';

function colourOf({ factions }: Campaign, id: string | null): string | undefined {
  return factions.find((faction) => faction.id === id)?.colour;
}

function paintLine(easel: Easel, { line, cutting }: Editor, hexes: Hex[]): void {
  const { pen, palette, grid } = easel;
  const points = chainThrough(grid, hexes).map((hex) => centreOf(grid, hex));
  if (cutting)
    stroke(pen, curveThrough(points), palette.danger, legible(easel, 6), [legible(easel, 7)]);
  else strokeAs(easel, line, [curveThrough(points)]);
  if (points[0])
    disc(pen, points[0], legible(easel, 5), palette.halo, palette.select, legible(easel, 2));
}

function paintStroke(easel: Easel, campaign: Campaign, editor: Editor, cursor: Hex | null): void {
  const path = editor.stroke.filter((hex) => contains(easel.grid, hex));
  if (path.length === 0) return;
  const hexes = brushed(easel.grid, editor, path);
  if (editor.kit === 'lines') {
    paintLine(easel, editor, cursor ? [...path, cursor] : path);
  } else if (editor.kit === 'sides') {
    washRegion(
      easel,
      hexes,
      colourOf(campaign, sideInHand(editor, campaign)) ?? easel.palette.number,
      0.3,
    );
  } else {
    const painted = { terrain: () => editor.terrain };
    paintTerrain(easel, painted, hexes, 0.9);
    paintPatterns(easel, painted, hexes);
  }
}

/** The map's edge as it would be, with what a crop would take shaded. */
function paintNewEdge(easel: Easel, { north, south, east, west }: Edges): void {
  const { pen, palette, grid } = easel;
  if (![north, south, east, west].every(Number.isInteger) || !(north || south || east || west))
    return;
  const [first, last] = [
    centreOf(grid, [-west, -north]),
    centreOf(grid, [grid.cols - 1 + east, grid.rows - 1 + south]),
  ];
  const [old, { x, y, width, height }] = [
    boundsOf(grid),
    boxRound([first, last], 0.8 * HEX_RADIUS),
  ];
  const edge = new Path2D(`M${x} ${y}h${width}v${height}h${-width}Z`);
  const outside = new Path2D(`M${old.x} ${old.y}h${old.width}v${old.height}h${-old.width}Z`);
  pen.save();
  pen.clip(outside);
  outside.addPath(edge);
  [pen.globalAlpha, pen.fillStyle] = [
    Math.min(north, south, east, west) < 0 ? 0.3 : 0,
    palette.danger,
  ];
  pen.fill(outside, 'evenodd');
  pen.restore();
  stroke(pen, edge, palette.select, legible(easel, 3), [legible(easel, 12)]);
}

/** The brush under the cursor, and the stroke that has not been let go yet. */
export function Editing(): ReactElement {
  const editing = useAppStore(isEditing);
  const campaign = useAppStore((table) => table.campaign);
  const cursor = useAppStore((table) => table.cursor);
  const editor = useEditor();
  return (
    <Painting
      paint={(easel) => {
        if (!editing) return;
        const { at, kit } = editor;
        paintStroke(easel, campaign, editor, cursor);
        if (kit === 'frame') paintNewEdge(easel, editor.edges);
        if (cursor && takesStrokes(editor))
          outlineRegion(easel, brushed(easel.grid, editor, [cursor]), easel.palette.select);
        if (at && (kit === 'towns' || kit === 'words'))
          outlineHex(easel, at, easel.palette.select, 3);
      }}
    />
  );
}

/** While towns are being given out, each wears its holder's colour. */
export function Holdings(): ReactElement {
  const campaign = useAppStore((table) => table.campaign);
  const editing = useAppStore(isEditing);
  const shown = useEditor(({ kit }) => kit === 'sides') && editing;
  return (
    <Painting
      paint={(easel) => {
        for (const { at, holder } of shown ? campaign.towns : []) {
          const [centre, colour] = [centreOf(easel.grid, at), colourOf(campaign, holder)];
          if (colour && inside(easel.view, centre))
            disc(easel.pen, centre, legible(easel, 30), `${colour}88`, colour, legible(easel, 2.5));
        }
      }}
    />
  );
}
