import { capital, RULE_NAMES } from '../formats';
import { execute } from '../rules';
import type { Campaign, Command, Outcome } from '../rules';
import { centreOnTheAction } from './camera';
import { NOTHING, notify, SELECT, useTable } from './table';
import type { Step, Table } from './table';

const UNDO_STEPS = 500;

function pushed(
  { campaign, slot, past }: Table,
  label: string,
  command: Command | null,
): Partial<Table> {
  const step = { campaign, slot, label, command };
  return { past: [...past.slice(1 - UNDO_STEPS), step], future: [], tool: SELECT, notice: null };
}

function report(outcome: Outcome, overrule: () => void): void {
  if (outcome.status !== 'refused') return;
  const { rule, reason } = outcome;
  notify({
    tone: 'refusal',
    title: rule ? `${RULE_NAMES[rule]} rule` : 'That cannot be done',
    lines: [capital(reason)],
    action: rule ? { label: 'Do it anyway', run: overrule } : undefined,
  });
}

/** Carries out a command as one undo step. A refusal is shown, with its override on offer. */
export function dispatch(command: Command): Outcome {
  const table = useTable.getState();
  const outcome = execute(table.campaign, command);
  report(outcome, () => dispatch({ ...command, override: true }));
  if (outcome.status === 'done' && outcome.campaign !== table.campaign) {
    const leavesBattle = table.selection.kind === 'battle' && command.do !== 'battle';
    useTable.setState({
      ...pushed(table, command.do.replace('-', ' '), command),
      campaign: outcome.campaign,
      selection: leavesBattle ? NOTHING : table.selection,
    });
  }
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
    campaign: outcome.campaign,
    past: past.with(-1, { ...last, command }),
    future: [],
    tool: SELECT,
    notice: null,
  });
}

/** Puts another campaign on the table. Undo brings the one before it back. */
export function replaceCampaign(campaign: Campaign, slot: string): void {
  const table = useTable.getState();
  useTable.setState({
    ...(table.slot ? pushed(table, `opening ${campaign.name}`, null) : {}),
    campaign,
    slot,
    selection: NOTHING,
    cursor: null,
    overlay: null,
  });
  centreOnTheAction();
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const table = useTable.getState();
  const step = table[from].at(-1);
  if (!step) return;
  const back: Step = { ...step, campaign: table.campaign, slot: table.slot };
  const sameCampaign = step.slot === table.slot;
  const { selection } = table;
  const kept =
    selection.kind !== 'battle'
      ? selection
      : step.command?.do === 'battle'
        ? { ...selection, typed: [] }
        : NOTHING;
  useTable.setState({
    campaign: step.campaign,
    slot: step.slot,
    [from]: table[from].slice(0, -1),
    [to]: [...table[to], back],
    selection: sameCampaign ? kept : NOTHING,
    tool: SELECT,
    cursor: null,
    notice: null,
  });
  if (!sameCampaign) centreOnTheAction();
}

export function undo(): void {
  travel('past', 'future');
}

export function redo(): void {
  travel('future', 'past');
}
