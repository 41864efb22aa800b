import type { ReactElement } from 'react';
import {
  boundingBox,
  boundsOf,
  centreOf,
  chainThrough,
  contains,
  HEX_RADIUS,
  inside,
} from '../../hex';
import type { Hex } from '../../hex';
import type { Campaign, Edges } from '../../rules';
import { brushFaction, hexesUnderBrush, isBrushTool, useAppStore, useEditor } from '../../store';
import type { EditorState } from '../../store';
import { strokeLine } from '../ground/lines';
import { paintPatterns, paintTerrain } from '../ground/terrain';
import { Painting } from '../Painting';
import { curveThrough, paintDisc, legibleSize, outlineHex, stroke } from '../pen';
import type { PaintContext } from '../pen';
import { fillRegion, outlineRegion } from './regions';

function colourOf({ factions }: Campaign, id: string | null): string | undefined {
  return factions.find((faction) => faction.id === id)?.colour;
}

function paintLine(context: PaintContext, { line, cutting }: EditorState, hexes: Hex[]): void {
  const { pen, palette, grid } = context;
  const points = chainThrough(grid, hexes).map((hex) => centreOf(grid, hex));
  if (cutting)
    stroke(pen, curveThrough(points), palette.danger, legibleSize(context, 6), [
      legibleSize(context, 7),
    ]);
  else strokeLine(context, line, [curveThrough(points)]);
  if (points[0])
    paintDisc(
      pen,
      points[0],
      legibleSize(context, 5),
      palette.halo,
      palette.select,
      legibleSize(context, 2),
    );
}

function paintStroke(
  context: PaintContext,
  campaign: Campaign,
  editor: EditorState,
  cursor: Hex | null,
): void {
  const path = editor.stroke.filter((hex) => contains(context.grid, hex));
  if (path.length === 0) return;
  const hexes = hexesUnderBrush(context.grid, editor, path);
  if (editor.tool === 'lines') {
    paintLine(context, editor, cursor ? [...path, cursor] : path);
  } else if (editor.tool === 'sides') {
    fillRegion(
      context,
      hexes,
      colourOf(campaign, brushFaction(editor, campaign)) ?? context.palette.number,
      0.3,
    );
  } else {
    const painted = { terrain: () => editor.terrain };
    paintTerrain(context, painted, hexes, 0.9);
    paintPatterns(context, painted, hexes);
  }
}

/** Previews the map's edge after a resize, and shades what would be cropped. */
function paintNewEdge(context: PaintContext, { north, south, east, west }: Edges): void {
  const { pen, palette, grid } = context;
  if (![north, south, east, west].every(Number.isInteger) || !(north || south || east || west))
    return;
  const [first, last] = [
    centreOf(grid, [-west, -north]),
    centreOf(grid, [grid.cols - 1 + east, grid.rows - 1 + south]),
  ];
  const [old, { x, y, width, height }] = [
    boundsOf(grid),
    boundingBox([first, last], 0.8 * HEX_RADIUS),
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
  stroke(pen, edge, palette.select, legibleSize(context, 3), [legibleSize(context, 12)]);
}

/** The editor's brush under the cursor, and the stroke in progress. */
export function EditorPreview(): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const cursor = useAppStore((state) => state.cursor);
  const editor = useEditor();
  return (
    <Painting
      paint={(context) => {
        const { at, tool } = editor;
        paintStroke(context, campaign, editor, cursor);
        if (tool === 'grid') paintNewEdge(context, editor.edges);
        if (cursor && isBrushTool(editor))
          outlineRegion(
            context,
            hexesUnderBrush(context.grid, editor, [cursor]),
            context.palette.select,
          );
        if (at && (tool === 'towns' || tool === 'labels'))
          outlineHex(context, at, context.palette.select, 3);
      }}
    />
  );
}

/** Marks each town with its holder's colour while the Sides tool is open. */
export function TownHolders(): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const shown = useEditor(({ tool }) => tool === 'sides');
  return (
    <Painting
      paint={(context) => {
        for (const { at, holder } of shown ? campaign.towns : []) {
          const [centre, colour] = [centreOf(context.grid, at), colourOf(campaign, holder)];
          if (colour && inside(context.view, centre))
            paintDisc(
              context.pen,
              centre,
              legibleSize(context, 30),
              `${colour}88`,
              colour,
              legibleSize(context, 2.5),
            );
        }
      }}
    />
  );
}
