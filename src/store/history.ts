import { capital, RULE_NAMES, sizeText } from '../formats';
import { execute, isUnderWay } from '../rules';
import type { Campaign, Command, Outcome } from '../rules';
import { centreOnTheAction, holdStill } from './camera';
import { NO_EDGES, setEditor } from './editor';
import { usePreferences } from './preferences';
import { NOTHING, notify, SELECT, useTable } from './table';
import type { Selection, Step, Table } from './table';

const UNDO_STEPS = 500;

/** Whatever was half done belongs to the campaign as it was, and is put down when that changes. */
const AT_REST = { tool: SELECT, notice: null, asking: null, lookingBack: null, glimpse: null };

function pushed(
  { campaign, slot, past }: Table,
  label: string,
  command: Command | null,
): Partial<Table> {
  return {
    ...AT_REST,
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

export function report(outcome: Outcome, overrule?: () => void): void {
  if (outcome.status !== 'refused') return;
  const { rule, reason } = outcome;
  notify({
    tone: 'refusal',
    title: rule ? `${RULE_NAMES[rule]} rule` : 'That cannot be done',
    lines: [capital(reason)],
    action: rule && overrule ? { label: 'Do it anyway', run: overrule } : undefined,
  });
}

/** Makes the result of a command the campaign, as one undo step. */
export function commit(campaign: Campaign, command: Command): void {
  const table = useTable.getState();
  useTable.setState({
    ...pushed(table, command.do.replace('-', ' '), command),
    campaign,
    selection: after(table.selection, command),
  });
  followMap(table.campaign, command, 1);
}

/** A board or a waiting result may be an evening's work, so the GM is asked before one is broken off. */
export function askBeforeBreakingOff(goOn: () => void): void {
  notify({
    tone: 'refusal',
    title: 'That would break off a battle',
    lines: ['Its board, or its waiting result, would be lost, and nobody would win.'],
    action: { label: 'Break it off', run: goOn },
  });
}

/** Carries out a command. A refusal is shown, with its override on offer; a die that is wanted is asked for. */
export function dispatch(given: Command, mayBreakOff: boolean = false): Outcome {
  const { campaign, progress } = useTable.getState();
  // The battle panel asks for real dice in its own way.
  const ask =
    given.ask ??
    (usePreferences.getState().realDice &&
      given.do !== 'battle' &&
      !(given.do === 'plan' && given.hidden));
  const command = { ...given, ask };
  const outcome: Outcome = progress
    ? { status: 'refused', rule: null, reason: 'Time is running. Stop it first.' }
    : execute(campaign, command);
  report(outcome, () => dispatch({ ...command, override: true }, mayBreakOff));
  if (outcome.status === 'waiting' && command.do !== 'battle') {
    useTable.setState({ asking: { command, request: outcome.request }, notice: null });
  }
  const underWay = ({ battles }: Campaign): number => battles.filter(isUnderWay).length;
  if (
    outcome.status === 'done' &&
    command.do !== 'battle' &&
    !mayBreakOff &&
    underWay(outcome.campaign) < underWay(campaign)
  ) {
    askBeforeBreakingOff(() => dispatch(command, true));
    return { status: 'refused', rule: null, reason: 'A battle is under way.' };
  }
  if (outcome.status === 'done' && outcome.campaign !== campaign) commit(outcome.campaign, command);
  return outcome;
}

/** Does the last command again in another form, in place of the first time. */
export function amend(command: Command): void {
  const { past } = useTable.getState();
  const last = past.at(-1);
  if (!last) return;
  const outcome = execute(last.campaign, command);
  report(outcome, () => amend({ ...command, override: true }));
  if (outcome.status !== 'done') return;
  useTable.setState({
    ...AT_REST,
    campaign: outcome.campaign,
    past: past.with(-1, { ...last, command }),
    future: [],
  });
}

/** Puts another campaign on the table. Undo brings the one before it back. */
export function replaceCampaign(campaign: Campaign, slot: string): void {
  const table = useTable.getState();
  if (table.progress) throw new Error('Time is running. Stop it first.');
  useTable.setState({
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
  const table = useTable.getState();
  if (table.progress) throw new Error('Time is running. Stop it first.');
  useTable.setState({
    ...pushed(table, label, null),
    campaign,
    selection: NOTHING,
    cursor: null,
    overlay: null,
  });
  followVersion(table.campaign, campaign);
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const table = useTable.getState();
  const step = table[from].at(-1);
  if (!step || table.progress) return;
  const back: Step = { ...step, campaign: table.campaign, slot: table.slot };
  const sameCampaign = step.slot === table.slot;
  useTable.setState({
    ...AT_REST,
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

/** What an undo would take back, if anything. */
export function undoLabel({ selection, asking, past, progress }: Table): string | undefined {
  if (progress) return undefined;
  return asking || (selection.kind === 'battle' && selection.typed.length > 0)
    ? 'the last die'
    : past.at(-1)?.label;
}

/** A die that has been typed, but not yet used, is the last thing done: it is taken back first. */
export function undo(): void {
  const { selection, asking } = useTable.getState();
  if (selection.kind === 'battle' && selection.typed.length > 0) {
    useTable.setState({ selection: { ...selection, typed: selection.typed.slice(0, -1) } });
  } else if (asking?.command.dice?.length) {
    dispatch({ ...asking.command, dice: asking.command.dice.slice(0, -1) });
  } else if (asking) {
    useTable.setState({ asking: null });
  } else {
    travel('past', 'future');
  }
}

export function redo(): void {
  travel('future', 'past');
}
