import { sizeText } from '../text';
import type { Campaign, Command } from '../rules';
import { centreOnTheAction, holdStill } from './camera';
import { NO_EDGES, setEditor } from './editor';
import { NOTHING, requireTimeStopped, SELECT, useAppStore } from './table';
import type { Selection, Step, AppState } from './table';

const UNDO_STEPS = 500;

/** Whatever was half done belongs to the campaign as it was, and is put down when that changes. */
function atRest({ notice }: AppState): Partial<AppState> {
  const stays = notice?.about === 'library' ? notice : null;
  return { tool: SELECT, notice: stays, asking: null, lookingBack: null, glimpse: null };
}

function pushed(table: AppState, label: string, command: Command | null): Partial<AppState> {
  const { campaign, slot, past } = table;
  return {
    ...atRest(table),
    past: [...past.slice(1 - UNDO_STEPS), { campaign, slot, label, command }],
    future: [],
  };
}

/** Whether a command fights the battle that the panel shows. */
export function isFoughtIn(selection: Selection, command: Command | null | undefined): boolean {
  if (selection.kind !== 'battle' || command?.do !== 'battle') return false;
  return (
    command.defenders.some((id) => selection.defenders.includes(id)) &&
    command.attackers.some((id) => selection.attackers.includes(id))
  );
}

/** After such a command, a column and a row mean another hex. */
function isRegridding(command: Command | null): boolean {
  return command?.do === 'resize-map' || command?.do === 'replace-map';
}

/** The battle panel and the digest speak of one step, and close when another is done or undone. */
function after(selection: Selection, command: Command | null): Selection {
  if (selection.kind === 'battle')
    return isFoughtIn(selection, command) ? { ...selection, typed: [] } : NOTHING;

  return selection.kind === 'digest' || (isRegridding(command) && selection.kind !== 'editor')
    ? NOTHING
    : selection;
}

/** When the map's edges move, or move back, its ground stays where it is on the screen. */
function followMap({ map }: Campaign, command: Command | null, way: 1 | -1): void {
  if (isRegridding(command)) setEditor({ at: null, edges: NO_EDGES });
  if (command?.do === 'replace-map') centreOnTheAction();
  if (command?.do === 'resize-map')
    holdStill(map, [way * (command.west ?? 0), way * (command.north ?? 0)]);
}

function followVersion(before: Campaign, now: Campaign): void {
  if (sizeText(before.map) !== sizeText(now.map)) centreOnTheAction();
}

/** Makes the result of a command the campaign, as one undo step. */
export function commit(campaign: Campaign, command: Command): void {
  const table = useAppStore.getState();
  useAppStore.setState({
    ...pushed(table, command.do.replace('-', ' '), command),
    campaign,
    selection: after(table.selection, command),
  });
  followMap(table.campaign, command, 1);
}

/** Makes it the result of the last step, in place of what that gave. */
export function recommit(campaign: Campaign, command: Command): void {
  const table = useAppStore.getState();
  const past = table.past.map((step, index, { length }) =>
    index === length - 1 ? { ...step, command } : step,
  );
  useAppStore.setState({ ...atRest(table), campaign, past, future: [] });
}

/** Puts another campaign on the table. Undo brings the one before it back. */
export function replaceCampaign(campaign: Campaign, slot: string): void {
  const table = useAppStore.getState();
  requireTimeStopped();
  useAppStore.setState({
    ...(table.slot ? pushed(table, `opening ${campaign.name}`, null) : {}),
    campaign,
    slot,
    selection: NOTHING,
    cursor: null,
    overlay: null,
    viewer: null,
    handout: null,
  });
  centreOnTheAction();
}

/** Puts the same campaign, as it stood at some other time, on the table. */
export function replaceVersion(campaign: Campaign, label: string): void {
  const table = useAppStore.getState();
  requireTimeStopped();
  useAppStore.setState({
    ...pushed(table, label, null),
    campaign,
    selection: NOTHING,
    cursor: null,
    overlay: null,
  });
  followVersion(table.campaign, campaign);
}

/** Steps that were taken before another tab's work must never be saved over it. */
export function forgetSteps(): void {
  useAppStore.setState(({ past, future, slot }) => ({
    past: past.filter((step) => step.slot !== slot),
    future: future.filter((step) => step.slot !== slot),
  }));
}

export function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const table = useAppStore.getState();
  const step = table[from].at(-1);
  if (!step || table.progress) return;
  const back: Step = { ...step, campaign: table.campaign, slot: table.slot };
  const sameCampaign = step.slot === table.slot;
  useAppStore.setState({
    ...atRest(table),
    campaign: step.campaign,
    slot: step.slot,
    [from]: table[from].slice(0, -1),
    [to]: [...table[to], back],
    selection: step.command ? after(table.selection, step.command) : NOTHING,
    cursor: null,
  });
  if (!sameCampaign) centreOnTheAction();
  else if (!step.command) followVersion(table.campaign, step.campaign);
  else followMap(table.campaign, step.command, from === 'past' ? -1 : 1);
}
