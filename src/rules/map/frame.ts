import { current } from 'immer';
import { centreOf, clipped, contains, MAX_SIDE, printedOn, staggerFrom } from '../../hex';
import type { Grid, Hex } from '../../hex';
import { breakOffBattles } from '../battle/paused';
import type { Order } from '../commands';
import { forbid, log, Refusal } from '../context';
import type { Context } from '../context';
import { removeTown } from '../edits/towns';
import { gridOf, groundOf } from '../ground';
import { count, idsOf } from '../lists';
import { campaignSchema } from '../model/campaign';
import { entrySchema } from '../model/events';
import { CHAINS_OF, MOST_NUMBER, rowsOf } from '../model/hex-map';
import type { HexMap } from '../model/hex-map';
import { place } from '../movement/move';
import { cancelMarches } from '../movement/step';
import { layGround } from './lay';
import { onPicture } from './picture';
import { relocate } from './relocate';

/** How many hexes to add at each edge. Below zero, it crops. */
export type Edges = Record<'north' | 'south' | 'east' | 'west', number>;

export function gridAfter(grid: Grid, { north, south, east, west }: Edges): Grid {
  return {
    ...grid,
    cols: grid.cols + west + east,
    rows: grid.rows + north + south,
    stagger: staggerFrom(grid, [west, north]),
  };
}

/** Clears whatever would be left outside, if the GM agrees to that. */
function clearOutside(context: Context, stays: (hex: Hex) => boolean): void {
  const { campaign } = context;
  const lost = ({ at }: { at: Hex | null }): boolean => at !== null && !stays(at);
  const [towns, units, notes] = [
    campaign.towns.filter(lost),
    campaign.units.filter(lost),
    campaign.map.hexNotes.filter(lost),
  ];
  const losses = [
    towns[0] &&
      `remove ${towns.length > 3 ? count(towns.length, 'town') : towns.map(({ name }) => name).join(', ')}`,
    notes[0] && `remove ${count(notes.length, 'note')}`,
    units[0] && `leave ${count(units.length, 'unit')} waiting off the map`,
  ].filter(Boolean);
  if (losses.length > 0) forbid(context, 'map', `That would ${losses.join(', and ')}.`);
  for (const town of idsOf(towns)) removeTown(context, { town });
  if (units.length > 0) place(context, { unit: idsOf(units), to: null });
  cancelMarches(
    context,
    campaign.units.filter(
      ({ march }) => march && ![march.route, ...(march.secret?.routes ?? [])].flat().every(stays),
    ),
  );
  for (const field of Object.values(CHAINS_OF))
    campaign.map[field] = clipped(campaign.map[field], stays);
}

/** Gives the campaign another grid, in which its top left hex is `shift`. The caller lays the terrain. */
function reframe(context: Context, grid: Grid, shift: Hex): void {
  clearOutside(context, ([col, row]) => contains(grid, [col + shift[0], row + shift[1]]));
  Object.assign(context.campaign, relocate(campaignSchema, current(context.campaign), shift, grid));
  for (const each of context.logged) each.entry = relocate(entrySchema, each.entry, shift, grid);
}

/** New hexes are open country, but a sea that reaches the edge goes on. */
function rowsAfter(map: HexMap, grid: Grid, [west, north]: Hex): string[] {
  const { grid: old, terrain } = groundOf(map);
  const nearest = (index: number, length: number): number =>
    Math.max(0, Math.min(length - 1, index));
  return rowsOf(grid, ([col, row]) => {
    const hex: Hex = [col - west, row - north];
    const kind = terrain([nearest(hex[0], old.cols), nearest(hex[1], old.rows)]);
    return contains(old, hex) || kind === 'water' ? kind : 'open';
  });
}

export function resizeMap(context: Context, order: Order<'resize-map'>): void {
  const { campaign } = context;
  const before = current(campaign.map);
  const [old, grid] = [gridOf(before), gridAfter(gridOf(before), order)];
  if (Math.min(grid.cols, grid.rows) < 1 || Math.max(grid.cols, grid.rows) > MAX_SIDE) {
    throw new Refusal(
      `A map has 1 to ${count(MAX_SIDE, 'hex', 'hexes')} a side, not ${grid.cols} × ${grid.rows}.`,
    );
  }
  const { north, south, east, west, ground } = order;
  if (!north && !south && !east && !west) return;
  reframe(context, grid, [west, north]);

  const first: Hex = [-west, -north];
  const [firstColumn, firstRow] = printedOn(before.numbering, first);
  if (Math.max(Math.abs(firstColumn), Math.abs(firstRow)) > MOST_NUMBER)
    throw new Refusal(`Hex numbers end at ${MOST_NUMBER}.`);
  Object.assign(campaign.map, {
    stagger: grid.stagger,
    rows: rowsAfter(before, grid, [west, north]),
    numbering: { ...before.numbering, firstColumn, firstRow },
    picture: before.picture && {
      ...before.picture,
      ...onPicture(old, before.picture, centreOf(old, first)),
    },
  });
  if (ground) layGround(context, ground, ([col, row]) => !contains(old, [col - west, row - north]));
  log(context, { kind: 'reframed', at: null, cols: grid.cols, rows: grid.rows, replaced: false });
}

/** Puts another map under the campaign. Everything keeps its column and row. */
export function replaceMap(context: Context, { ground }: Order<'replace-map'>): void {
  const { campaign } = context;
  const grid = gridOf(ground.map);
  reframe(context, grid, [0, 0]);
  breakOffBattles(context);
  cancelMarches(context, campaign.units);
  const { hexNotes } = campaign.map;
  campaign.map = { ...ground.map, roads: [], rails: [], rivers: [], labels: [], hexNotes };
  layGround(context, ground, () => true);
  log(context, { kind: 'reframed', at: null, cols: grid.cols, rows: grid.rows, replaced: true });
}
