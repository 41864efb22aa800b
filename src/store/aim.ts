import { hexes, momentText, namesOf, supplyReport } from '../text';
import type { SupplyReport } from '../text';
import { sameHex } from '../hex';
import type { Hex } from '../hex';
import { arrivalOf, execute, hostile, inContact, placeName, shiftsAlong, unitsAt } from '../rules';
import { rankBy } from '../util';
import type { Campaign, Command, PlacedUnit } from '../rules';
import { findPlaced, findUnits } from './selection';
import type { SendTool, AppState } from './table';

/** What a drop on a hex would do. It is found by trying the command, so it cannot be wrong. */
export interface Aim {
  intent: 'move' | 'march' | 'place' | 'attack' | 'refused';
  title: string;
  detail: string;
  /** The hexes to be entered. */
  route: Hex[];
  /** For each hex of a march, the shifts that begin before it is reached. */
  shifts: number[];
  command: Command | null;
  enemies: PlacedUnit[];
  /** How the first unit would be fed on getting there. */
  supply: SupplyReport | null;
}

const NO_AIM = { detail: '', route: [], shifts: [], command: null, enemies: [], supply: null };

export function leadFirst<Each extends { id: string }>(
  units: Each[],
  { units: [lead], formation }: SendTool,
): Each[] {
  return formation ? rankBy(units, ({ id }) => Number(id !== lead)) : units;
}

function supplyIn(campaign: Campaign, units: string[]): SupplyReport | null {
  const [unit] = findPlaced(campaign, units);
  return unit ? supplyReport(campaign, unit) : null;
}

function placing(campaign: Campaign, { units, formation }: SendTool, to: Hex): Aim {
  const command: Command = { do: 'place', unit: units, to, formation };
  const outcome = execute(campaign, command);
  const supply = outcome.status === 'done' ? supplyIn(outcome.campaign, units) : null;
  return {
    ...NO_AIM,
    intent: 'place',
    title: `Place at ${placeName(campaign, to)}`,
    command,
    supply,
  };
}

function moving(campaign: Campaign, { units }: SendTool, to: Hex): Aim | null {
  const command: Command = { do: 'move', unit: units, to };
  const outcome = execute(campaign, command);
  if (outcome.status !== 'done') return null;
  const route = outcome.events.find((entry) => entry.kind === 'moved')?.route ?? [];
  return {
    ...NO_AIM,
    intent: 'move',
    title: `Move to ${placeName(campaign, to)}`,
    detail: `${hexes(route.length)}, now`,
    route,
    command,
    supply: supplyIn(outcome.campaign, units),
  };
}

function marching(campaign: Campaign, tool: SendTool, lead: PlacedUnit, to: Hex): Aim {
  const via = [...tool.before, to, ...tool.after];
  const command: Command = {
    do: 'march',
    unit: tool.units,
    via,
    roads: tool.rerouting && lead.march?.roads,
    formation: tool.formation,
  };
  const outcome = execute(campaign, command);
  if (outcome.status !== 'done') {
    const detail = outcome.status === 'refused' ? outcome.reason : '';
    return { ...NO_AIM, intent: 'refused', title: 'No way there', detail, command };
  }
  const units = leadFirst(findPlaced(outcome.campaign, tool.units), tool);
  const route = units[0]?.march?.route ?? [];
  const arrives = momentText(arrivalOf(outcome.campaign, units) ?? campaign);
  const title = `March${tool.formation ? ' in formation' : ''} to ${placeName(campaign, via.at(-1) ?? to)}`;
  return {
    ...NO_AIM,
    intent: 'march',
    title,
    detail: `${hexes(route.length)}, arriving ${arrives}`,
    route,
    shifts: units[0] ? shiftsAlong(outcome.campaign, units[0]) : [],
    command,
  };
}

/** Null where a drop would change nothing. */
export function aimAt(
  { campaign, settingUp }: Pick<AppState, 'campaign' | 'settingUp'>,
  tool: SendTool,
  to: Hex,
): Aim | null {
  const [first] = leadFirst(findUnits(campaign, tool.units), tool);
  const [lead] = leadFirst(findPlaced(campaign, tool.units), tool);
  const direct = !tool.rerouting && tool.plan === undefined && tool.before.length === 0;
  if (!first || (direct && sameHex(first.at, to))) return null;
  if (!lead || (settingUp && direct)) return placing(campaign, tool, to);

  const enemies = unitsAt(campaign, to).filter(({ faction }) =>
    hostile(campaign, lead.faction, faction),
  );
  if (tool.formation) return marching(campaign, tool, lead, to);
  if (direct && enemies.length > 0 && inContact(campaign, lead.at, to)) {
    return {
      ...NO_AIM,
      intent: 'attack',
      title: `Attack ${namesOf(enemies)}`,
      route: [to],
      enemies,
    };
  }
  const aim = (direct ? moving(campaign, tool, to) : null) ?? marching(campaign, tool, lead, to);
  return aim.intent === 'march' && enemies.length > 0
    ? { ...aim, detail: `${hexes(aim.route.length)}; it will halt beside ${namesOf(enemies)}` }
    : aim;
}
