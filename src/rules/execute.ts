import { produce } from 'immer';
import { battle } from './battle/battle';
import { commandSchema } from './commands';
import type { Command, CommandName, ParsedCommand } from './commands';
import { forbid, Refusal } from './context';
import type { Context } from './context';
import { DieWanted } from './dice';
import type { DieRequest } from './dice';
import { clearStragglers, editCampaign } from './edits/campaign';
import { addFaction, editFaction, relate, removeFaction } from './edits/factions';
import { editSettings } from './edits/settings';
import { addTown, editTown, give, removeTown } from './edits/towns';
import { addUnit, editUnit, removeUnit } from './edits/units';
import { listElements } from './edits/elements';
import { makeBlind, reconnoitre, reveal } from './fog/blinds';
import { keepWatch } from './fog/memory';
import { moveParty } from './fog/party';
import { forgetContacts, plant, tell } from './fog/telling';
import { editSystem } from './edits/system';
import { annotate, editGround, editMap } from './map/details';
import { replaceMap, resizeMap } from './map/frame';
import { cut, draw } from './map/lines';
import { fill, paint } from './map/terrain';
import type { Campaign } from './model/campaign';
import type { JournalEntry, Rule } from './model/journal';
import { check, pathText } from './model/problems';
import { halt, march } from './movement/march';
import { move, place } from './movement/move';
import { plan } from './movement/plans';
import { recall } from './mutiny/homeward';
import { checkAfterBreakOffs } from './mutiny/mutiny';
import { giveOrders } from './orders/giving';
import { merge, split } from './reorganise';
import { duplicate } from './roster/copies';
import { form } from './roster/form';
import { muster } from './roster/muster';
import { rollRatings } from './roster/ratings';
import { decamp, encamp, forage } from './supply/land';
import { advance } from './time/advance';
import { schedule, unschedule } from './time/calendar-events';
import { take } from './towns/control';
import { recruit } from './towns/recruiting';
import { mistreat } from './towns/revolt';

export type Outcome =
  | { status: 'done'; campaign: Campaign; events: JournalEntry[] }
  | { status: 'refused'; reason: string; rule: Rule | null }
  | { status: 'waiting'; request: DieRequest };

type Handler<Name extends CommandName> = (context: Context, order: ParsedCommand<Name>) => void;

const HANDLERS: { [Name in CommandName]: Handler<Name> } = {
  move,
  march,
  halt,
  place,
  advance,
  battle,
  encamp,
  decamp,
  forage,
  take,
  plan,
  orders: giveOrders,
  recruit,
  mistreat,
  merge,
  split,
  recall,
  schedule,
  unschedule,
  blind: makeBlind,
  reveal,
  reconnoitre,
  party: moveParty,
  tell,
  plant,
  forget: forgetContacts,
  'add-unit': addUnit,
  'list-elements': listElements,
  'edit-unit': editUnit,
  'remove-unit': removeUnit,
  muster,
  form,
  duplicate,
  'roll-ratings': rollRatings,
  'add-town': addTown,
  'edit-town': editTown,
  'remove-town': removeTown,
  'add-faction': addFaction,
  'edit-faction': editFaction,
  'remove-faction': removeFaction,
  relate,
  'edit-campaign': editCampaign,
  'edit-settings': editSettings,
  'edit-system': editSystem,
  'clear-stragglers': clearStragglers,
  paint,
  fill,
  draw,
  cut,
  give,
  annotate,
  'edit-ground': editGround,
  'edit-map': editMap,
  'resize-map': resizeMap,
  'replace-map': replaceMap,
};

/** What is lost from sight in these is remembered. Setting up and editing leave no trace. */
const WATCHED = new Set<CommandName>([
  'move',
  'battle',
  'take',
  'party',
  'relate',
  'reveal',
  'reconnoitre',
  'tell',
]);

function checked(command: Command): ParsedCommand {
  const result = check(commandSchema, command);
  if ('value' in result) return result.value;
  const causes = result.problems.map(
    ({ path, cause }) =>
      `${pathText(path.filter((key) => key !== 'set')) || 'The command'} ${cause}`,
  );
  throw new Refusal(`${causes.join('; ')}.`);
}

function carryOut(campaign: Campaign, order: ParsedCommand, logged: Context['logged']): void {
  const { dice = [], ask = false, reroll = 0, override = false } = order;
  const context = { campaign, night: false, override, logged, dice: { typed: dice, ask, reroll } };
  if (reroll > 0) forbid({ ...context, override: true }, 'dice', 'The dice were rolled again.');

  const remember = WATCHED.has(order.do) ? keepWatch(campaign) : null;
  (HANDLERS[order.do] as Handler<CommandName>)(context, order);
  // An advance does both itself, shift by shift.
  if (order.do !== 'advance') checkAfterBreakOffs(context, 0);
  remember?.();
  if (dice.length > 0) throw new Refusal(`Dice left over: ${dice.join(', ')}.`);

  for (const { date, entry } of logged) {
    if (campaign.journal.at(-1)?.date !== date) campaign.journal.push({ date, entries: [] });
    campaign.journal.at(-1)?.entries.push(entry);
  }
}

/** The one door: every change to a campaign comes through here. It changes neither argument. */
export function execute(campaign: Campaign, command: Command): Outcome {
  const logged: Context['logged'] = [];
  try {
    const after = produce(campaign, (draft) => carryOut(draft, checked(command), logged));
    return { status: 'done', campaign: after, events: logged.map(({ entry }) => entry) };
  } catch (error) {
    if (error instanceof DieWanted) return { status: 'waiting', request: error.request };
    if (!(error instanceof Refusal)) throw error;
    return { status: 'refused', reason: error.message, rule: error.rule };
  }
}
