import { sameHex } from '../hex';
import type { Hex } from '../hex';
import { friendly, unitsAt } from '../rules';
import type { Campaign, PlacedUnit } from '../rules';
import { aimAt } from './aim';
import { openBattle, withdrawTo } from './battle';
import { dispatch } from './history';
import { clickStack, findPlaced, select } from './selection';
import { NOTHING, SELECT, useTable } from './table';
import type { SendTool, Tool } from './table';

export function pickUp(tool: Tool): void {
  useTable.setState({ tool, notice: null });
}

export function sending(units: string[], options: Partial<SendTool> = {}): SendTool {
  return {
    name: 'send',
    units,
    before: [],
    after: [],
    rerouting: false,
    dragging: false,
    ...options,
  };
}

export function startSending(units: string[], options: Partial<SendTool> = {}): void {
  pickUp(sending(units, options));
}

export function pointAt(cursor: Hex | null): void {
  const was = useTable.getState().cursor;
  if (was !== cursor && !sameHex(was, cursor)) useTable.setState({ cursor });
}

/** Fixes a waypoint under the cursor, and goes on aiming. */
export function addWaypoint(): void {
  const { tool, cursor } = useTable.getState();
  if (tool.name !== 'send' || !cursor || sameHex(tool.before.at(-1), cursor)) return;
  pickUp({ ...tool, before: [...tool.before, cursor] });
}

export function send(tool: SendTool, to: Hex): void {
  const table = useTable.getState();
  const aim = aimAt(table, tool, to);
  pickUp(SELECT);
  if (aim?.command) dispatch(aim.command);
  else if (aim) openBattle(findPlaced(table.campaign, tool.units), aim.enemies);
}

/** The units that move and fight with the top counter of a hex. */
export function stackAt(campaign: Campaign, hex: Hex): PlacedUnit[] {
  const units = unitsAt(campaign, hex);
  return units.filter(({ faction }) => friendly(campaign, faction, units[0]?.faction ?? null));
}

/** A click on a hex, or Enter on it, under whichever tool is in hand. */
export function chooseHex(hex: Hex, onCounter: boolean): void {
  const { tool, campaign } = useTable.getState();
  switch (tool.name) {
    case 'send':
      return send(tool, hex);
    case 'add':
      return select({ kind: 'new', what: tool.what, at: hex });
    case 'withdraw':
      return withdrawTo(
        { unit: tool.unit, to: hex },
        tool.choices.some((each) => sameHex(each, hex)),
      );
    case 'select': {
      const stack = onCounter ? stackAt(campaign, hex) : [];
      return stack.length > 0 ? clickStack(stack) : select({ kind: 'hex', at: hex });
    }
  }
}

/** Makes this hex the new end of the selected units' march. */
export function extendMarch(to: Hex): void {
  const { campaign, selection } = useTable.getState();
  const [lead] = selection.kind === 'units' ? findPlaced(campaign, selection.ids) : [];
  if (!lead || selection.kind !== 'units') return;
  const unit = findPlaced(campaign, selection.ids).map(({ id }) => id);
  dispatch({ do: 'march', unit, via: [...(lead.march?.via ?? []), to], roads: lead.march?.roads });
}

/** Esc: puts down one thing at a time, the most recent first. */
export function cancel(): void {
  const { tool, notice, selection } = useTable.getState();
  if (tool.name !== 'select') pickUp(SELECT);
  else if (notice) useTable.setState({ notice: null });
  else if (selection.kind !== 'none') select(NOTHING);
  else useTable.setState({ settingUp: false, overlay: null });
}

export function toggleSetUp(): void {
  useTable.setState(({ settingUp }) => ({ settingUp: !settingUp, tool: SELECT }));
}

export function showSupplyNet(overlay: string | null): void {
  useTable.setState({ overlay });
}

/** Shows the net of the selected unit's faction, or else of the first. */
export function toggleSupplyNet(): void {
  const { campaign, selection, overlay } = useTable.getState();
  const [unit] = selection.kind === 'units' ? findPlaced(campaign, selection.ids) : [];
  showSupplyNet(overlay ? null : (unit?.faction ?? campaign.factions[0]?.id ?? null));
}
