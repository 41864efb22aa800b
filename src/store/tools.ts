import { sameHex } from '../hex';
import type { Hex } from '../hex';
import { idsOf } from '../util';
import { isPlaced, stackAt, unitsAt } from '../rules';
import { aimAt } from './aim';
import { openBattle, withdrawTo } from './battle';
import { editAt, isEditing, setEditor, useEditor } from './editor';
import { dispatch } from './dispatch';
import { routeDrawn } from './plans';
import { stopRunning } from './running';
import { clickStack, findPlaced, select, selectedUnits } from './selection';
import { NOTHING, SELECT, useAppStore } from './table';
import type { SendTool, Tool } from './table';
import { backToToday, followTrail } from './timeline';
import { viewAs, viewOnShow } from './views';

export function pickUp(tool: Tool): void {
  if (useAppStore.getState().progress) return;
  backToToday();
  useAppStore.setState({ tool, notice: null, viewer: null });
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
  const was = useAppStore.getState().cursor;
  if (was !== cursor && !sameHex(was, cursor)) useAppStore.setState({ cursor });
}

/** Fixes a waypoint under the cursor, and goes on aiming. */
export function addWaypoint(): void {
  const { tool, cursor } = useAppStore.getState();
  if (tool.name !== 'send' || !cursor || sameHex(tool.before.at(-1), cursor)) return;
  pickUp({ ...tool, before: [...tool.before, cursor] });
}

export function send(tool: SendTool, to: Hex): void {
  const table = useAppStore.getState();
  if (tool.plan !== undefined) return routeDrawn(tool.plan, [...tool.before, to]);
  const aim = aimAt(table, tool, to);
  pickUp(SELECT);
  if (aim?.command) dispatch(aim.command);
  else if (aim) openBattle(findPlaced(table.campaign, tool.units), aim.enemies);
}

export function placeParty(to: Hex): void {
  pickUp(SELECT);
  const isNew = !useAppStore.getState().campaign.party;
  if (dispatch({ do: 'party', to }).status === 'done' && isNew) select({ kind: 'party' });
}

/** A click on a hex, or Enter on it, under whichever tool is in hand. */
export function chooseHex(hex: Hex, onCounter: boolean): void {
  const { tool, campaign, selection, glimpse } = useAppStore.getState();
  if (viewOnShow(useAppStore.getState())) return useAppStore.setState({ picked: hex });
  if (glimpse) return followTrail(unitsAt(glimpse, hex)[0]?.id ?? null);
  if (isEditing(useAppStore.getState())) return editAt(hex);
  // A card that is about a place follows the click, and keeps what has been typed into it.
  if (tool.name === 'select' && (selection.kind === 'new' || selection.kind === 'news'))
    return select({ ...selection, at: hex });
  // A stray click must not throw away the plans that have been drawn.
  if (tool.name === 'select' && selection.kind === 'plans') return;
  switch (tool.name) {
    case 'send':
      return send(tool, hex);
    case 'party':
      return placeParty(hex);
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
  const { campaign, selection } = useAppStore.getState();
  const units = selectedUnits(campaign, selection).filter(isPlaced);
  const [lead] = units;
  if (!lead) return;
  const known = lead.march?.secret ? null : lead.march;
  dispatch({
    do: 'march',
    unit: idsOf(units),
    via: [...(known?.via ?? []), to],
    roads: known?.roads,
  });
}

/** Esc: puts down one thing at a time, the most recent first. */
export function cancel(): void {
  const { tool, notice, selection, progress, asking, lookingBack } = useAppStore.getState();
  if (progress) stopRunning();
  else if (asking) useAppStore.setState({ asking: null });
  else if (lookingBack) backToToday();
  else if (viewOnShow(useAppStore.getState())) viewAs(null);
  else if (tool.name !== 'select') pickUp(SELECT);
  else if (selection.kind === 'editor' && useEditor.getState().stroke.length > 0) setEditor({});
  else if (notice) useAppStore.setState({ notice: null });
  else if (selection.kind !== 'none') select(NOTHING);
  else useAppStore.setState({ settingUp: false, overlay: null });
}

export function toggleSetUp(): void {
  useAppStore.setState(({ settingUp }) => ({ settingUp: !settingUp, tool: SELECT }));
}
