import { freeze } from 'immer';
import { withUsualColumn } from '../model/blinds';
import type { StoredCommand } from '../model/calendar-event';
import type { Campaign } from '../model/campaign';
import type { Unit } from '../model/unit';

/** Enough for every way in which two hidden plans can fall. */
const MOST_SCENARIOS = 9;

/** The unit on each route that its hidden plan may yet take, as far as the GM can tell. */
function possibleUnits(unit: Unit): Unit[] {
  const { march } = unit;
  // A route with no steps left is ruled out, since the unit would have arrived.
  const routes = march?.secret?.routes.filter((route) => route.length > 0) ?? [];
  if (!march || routes.length === 0) return [unit];
  return [...new Map(routes.map((route) => [String(route), route])).values()].map((route) => ({
    ...unit,
    march: { ...march, route, via: route.slice(-1), roads: false },
  }));
}

/** An event's command, with each roll that it could make for a hidden plan. */
function possibleCommands(command: StoredCommand): StoredCommand[] {
  if (command.do !== 'plan' || !command.hidden) return [command];
  return [1, 3, 5].map((roll) => ({ ...command, dice: [roll] }));
}

/**
 * Copies of a campaign that hold none of the secrets that the GM keeps from himself. A blind is
 * its usual column, and each copy has the hidden plans fall in another way. `complete` is false if
 * there were too many ways to cover them all.
 */
export function scenariosOf(campaign: Campaign): { scenarios: Campaign[]; complete: boolean } {
  const settings = {
    ...campaign.settings,
    house: { ...campaign.settings.house, nastyBlinds: false },
    blindTables: campaign.settings.blindTables.map(withUsualColumn),
  };

  // A scenario's number is read as a row of digits, one for each hidden plan. When the digits run
  // out, they are used again from the first.
  let [place, count, complete] = [1, 1, true];
  function oneOf<Way>(ways: Way[]): (scenario: number) => Way {
    if (place * ways.length > MOST_SCENARIOS) [place, complete] = [1, false];
    const digit = place;
    place *= ways.length;
    count = Math.max(count, place);
    return (scenario) => ways[Math.floor(scenario / digit) % ways.length] as Way;
  }
  const units = campaign.units.map((unit) => oneOf(possibleUnits(unit)));
  const events = campaign.events.map((event) => ({
    event,
    commands: event.happened ? [] : event.commands.map((each) => oneOf(possibleCommands(each))),
  }));

  const scenarios = Array.from({ length: count }, (_, scenario): Campaign => ({
    ...campaign,
    settings,
    units: units.map((pick) => pick(scenario)),
    events: events.map(({ event, commands }) => ({
      ...event,
      commands: commands.map((pick) => pick(scenario)),
    })),
    journal: [],
    chronicle: [],
  }));
  return { scenarios: freeze(scenarios, true), complete };
}
