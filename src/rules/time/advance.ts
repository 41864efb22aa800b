import * as z from 'zod';
import { reuseIfSame } from '../../util';
import { breakOffBattles } from '../battle/paused';
import { restElements } from '../battle/systems';
import { addShifts, SHIFTS_A_DAY } from '../calendar';
import type { CommandContext, Context } from '../context';
import { openInboxes, sendNews } from '../couriers/send-news';
import { deliverOrders } from '../couriers/orders';
import { defineCommand } from '../define-command';
import { forgetRolls } from '../dice';
import { trackSightings } from '../fog/memory';
import type { Observation } from '../fog/observation';
import type { CalendarEvent } from '../model/calendar-event';
import { LIMITS } from '../model/campaign';
import type { Campaign } from '../model/campaign';
import { day, integer } from '../model/fields';
import type { JournalEntry } from '../model/journal';
import { runMarches } from '../movement/run-marches';
import { speedOf } from '../movement/pace';
import { updateHomewardUnits } from '../mutiny/homeward';
import { checkMutiniesAfterBreakOffs, checkMutinies } from '../mutiny/mutiny';
import { fightContacts, reportContacts } from '../orders/contacts';
import { pitchCamps } from '../orders/duties';
import { makeNewPlans } from '../orders/planning';
import { watchParty } from '../party/meetings';
import { feedParty, runPartyMarch } from '../party/travel';
import { withdrawOutnumbered } from '../player-orders/outnumbered';
import { disperseStragglers } from '../stragglers';
import { feedUnits } from '../supply/night';
import { updateOccupations } from '../towns/coming-over';
import { updateTownHolders } from '../towns/control';
import { lapseIllTreatment } from '../towns/ill-treatment';
import { sendRisingsHome } from '../towns/rebels';
import { checkRevolts } from '../towns/revolt';
import { isPlaced } from '../units';
import { chronicleRecorder } from './chronicle';
import { runDueEvents } from './calendar-events';
import { runEventCommands } from './event-commands';
import { reportGuardedBattles } from './guarded';
import { shiftsInAdvance } from './length';
import { STOP_REASONS, stopsFor } from './stop-reasons';
import { withPlainCopy } from './plain-copy';
import { quietDaySkipper } from './quiet-days';

/** Moves to the next shift, and clears the state whose time is up. */
export function advanceClock(campaign: Campaign): void {
  Object.assign(campaign, addShifts(campaign, 1));
  for (const unit of campaign.units) {
    unit.hexesMoved = 0;
    if (campaign.shift === 1 && unit.trail.length > 0) unit.trail = [];
  }
  if (campaign.party) campaign.party.hexesMoved = 0;
  campaign.spent = reuseIfSame(
    campaign.spent,
    campaign.spent.filter(({ yieldsAgain }) => yieldsAgain > campaign.date),
  );
  if (campaign.shift === 1) {
    lapseIllTreatment(campaign);
    disperseStragglers(campaign);
  }
  forgetRolls(campaign);
}

/** What happens before anyone eats. It rolls no dice, so forecasts can run it ahead. */
export function runDusk(context: Context): void {
  updateTownHolders(context);
  updateOccupations(context);
  pitchCamps(context);
}

function runNight(context: Context, updateKnowledge: () => Observation): void {
  const { campaign } = context;
  runDusk(context);
  feedUnits(context);
  feedParty(context);
  restElements(campaign);
  sendRisingsHome(context);
  checkRevolts(context, campaign.towns);
  checkMutinies(context, campaign.units.filter(isPlaced));
  // Uses up all movement, so that a march planned now is timed from the morning.
  for (const unit of campaign.units) unit.hexesMoved = speedOf(campaign, unit);
  makeNewPlans(context, updateKnowledge());
}

/** Returns the calendar events that have come up. */
function runShift(
  context: Context,
  fight: boolean,
  recordNight: () => void,
  updateKnowledge: () => Observation,
  reportMeetings: (context: Context) => void,
): CalendarEvent[] {
  const { campaign } = context;
  const logged = context.logged.length;
  breakOffBattles(context);
  checkMutiniesAfterBreakOffs(context, logged);
  runPartyMarch(context);
  runMarches(context);
  reportMeetings(context);
  updateKnowledge();
  updateHomewardUnits(context);
  withdrawOutnumbered(context);
  if (fight) fightContacts(context);
  else reportContacts(context);
  reportMeetings(context);
  reportGuardedBattles(context);

  const dayEnds = campaign.shift === SHIFTS_A_DAY;
  if (dayEnds) {
    const night = { ...context, night: true };
    runNight(night, updateKnowledge);
    reportMeetings(night);
    recordNight();
  }
  advanceClock(campaign);
  const events = dayEnds ? runDueEvents(context) : [];
  updateKnowledge();
  return events;
}

interface Run {
  shifts: number;
  fight: boolean;
  /** The run stops early, at the end of a shift that has such an entry. */
  stops: (campaign: Campaign, entry: JournalEntry) => boolean;
}

/** Lets time pass. Returns whether an entry has stopped it, even in its last shift. */
export function runShifts(context: CommandContext, { shifts, fight, stops }: Run): boolean {
  if (shifts === 0) return false;
  let isStopped = false;
  withPlainCopy(context.campaign, (campaign) => {
    const onCopy = { ...context, campaign };
    const { recordNight, recordQuietNight } = chronicleRecorder(campaign);
    const skipQuietDays = quietDaySkipper(onCopy, recordQuietNight);
    const reportMeetings = watchParty(campaign);
    let updateKnowledge = trackSightings(campaign);
    for (let shift = 0; shift < shifts && !isStopped; shift++) {
      const skipped =
        campaign.shift === 1 && skipQuietDays(Math.floor((shifts - shift) / SHIFTS_A_DAY));
      if (skipped) {
        updateKnowledge();
        shift += skipped * SHIFTS_A_DAY;
        if (shift === shifts) break;
      }
      const before = context.logged.length;
      openInboxes(campaign);
      const events = runShift(onCopy, fight, recordNight, updateKnowledge, reportMeetings);
      for (const event of events.filter(({ commands }) => commands.length > 0)) {
        runEventCommands(onCopy, event);
        // Each command has updated what the sides know, so tracking starts again from here.
        updateKnowledge = trackSightings(campaign);
      }
      sendNews(onCopy, before);
      if (deliverOrders(onCopy)) updateKnowledge = trackSightings(campaign);
      // The morning's events may have brought units, and each unit's trail has begun again.
      if (campaign.shift === 1) reportMeetings(onCopy);
      isStopped = context.logged.slice(before).some(({ entry }) => stops(campaign, entry));
    }
  });
  return isStopped;
}

export const advanceCommand = defineCommand({
  name: 'advance',
  fields: {
    shifts: integer(0, LIMITS.advanceDays * SHIFTS_A_DAY).optional(),
    days: integer(0, LIMITS.advanceDays).optional(),
    to: day.optional(),
    fight: z.boolean().default(false),
    /** The advance stops early, at the end of a shift in which one of these happens. */
    until: z.array(z.enum(STOP_REASONS)).default(() => []),
  },
  changesKnowledge: true,
  forPlayers: false,
  passesTime: true,
  run(context: CommandContext, command): void {
    runShifts(context, {
      shifts: shiftsInAdvance(context.campaign, command),
      fight: command.fight,
      stops: (_, entry) => stopsFor(command.until, entry),
    });
  },
});
