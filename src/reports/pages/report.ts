import {
  afvsIn,
  arrivalOf,
  hostile,
  isPlaced,
  menIn,
  moraleOf,
  placeName,
  strengthOf,
  subordinatesOf,
  supplyTonight,
  treeOf,
} from '../../rules';
import { markup, pluralize, sum } from '../../util';
import type { Branch, Campaign, Faction, Unit } from '../../rules';
import type { Html } from '../../util';
import { figure, listOf, momentText, standingOrdersText, supplyReport } from '../../text';
import { pageOf, symbolOf } from './page';
import type { Symbols } from './page';

const NUMBER_HEADINGS = ['Men', 'AFVs', 'Morale', 'Strength', 'Mutiny'];

function numberCells(values: (number | null)[]): Html[] {
  return values.map(
    (value) => markup`<td class="figure">${value === null ? '' : figure(value)}</td>`,
  );
}

function activityText(campaign: Campaign, unit: Unit): string {
  const [to, arrives] = [unit.march?.via.at(-1), arrivalOf(campaign, [unit])];
  if (unit.state !== 'ready')
    return unit.state === 'refusing' ? 'Refuses orders.' : 'Is going home.';
  if (unit.march?.secret) return 'Marching by a hidden plan.';
  if (to && arrives) return `Marching to ${placeName(campaign, to)}, due ${momentText(arrives)}.`;
  return unit.orders ? standingOrdersText(campaign, unit.orders) : '';
}

function unitRow(campaign: Campaign, symbols: Symbols, { unit, depth }: Branch): Html {
  const numbers = numberCells([
    unit.men,
    unit.afvs,
    moraleOf(unit),
    strengthOf(campaign.settings, unit),
    unit.mutiny,
  ]);
  const [place, supply] = isPlaced(unit)
    ? [placeName(campaign, unit.at), supplyReport(campaign, unit).headline]
    : ['Off the map', ''];
  return markup`<tr><td style="--depth: ${depth}" width="22%">${symbolOf(symbols, unit)}${unit.name}</td><td width="13%">${place}</td>${numbers}<td>${supply}<br><small>${activityText(campaign, unit)}</small></td></tr>
`;
}

function factionSection(
  campaign: Campaign,
  faction: Faction,
  units: Unit[],
  symbols: Symbols,
): Html {
  const { loads } = supplyTonight(campaign);
  const enemies = campaign.factions
    .filter(({ id }) => hostile(campaign, faction.id, id))
    .map(({ name }) => name);
  const towns = campaign.towns
    .filter(({ holder }) => holder === faction.id)
    .map(
      ({ id, name, size }) =>
        `${name} (${size}, feeding ${figure(loads.get(id)?.men ?? 0)} of ${figure(loads.get(id)?.supports ?? 0)})`,
    );
  const rows = treeOf(units, subordinatesOf(units).get(null) ?? []).map((branch) =>
    unitRow(campaign, symbols, branch),
  );
  const totals = numberCells([
    menIn(units),
    afvsIn(units),
    null,
    sum(units, (unit) => strengthOf(campaign.settings, unit)),
    null,
  ]);
  return markup`<h2 style="--colour: ${faction.colour}">${faction.name} <small>${enemies.length > 0 ? `hostile to ${listOf(enemies)}` : 'at peace'}</small></h2>
<table><thead><tr><th>Unit</th><th>At</th>${NUMBER_HEADINGS.map((name) => markup`<th class="figure">${name}</th>`)}<th>Supply and orders</th></tr></thead>
<tbody>${rows}</tbody><tfoot><tr><td colspan="2">${pluralize(units.length, 'unit')}</td>${totals}<td></td></tr></tfoot></table>
<p><small>${towns.length > 0 ? `Towns: ${towns.join('; ')}.` : 'It holds no town.'}</small></p>
`;
}

/** Each faction's order of battle, with its supply, its orders and its towns. */
export function situationReport(campaign: Campaign, units: Unit[], symbols: Symbols): string {
  const sections = campaign.factions.flatMap((faction) => {
    const own = Object.freeze(units.filter((unit) => unit.faction === faction.id)) as Unit[];
    return own.length > 0 ? [factionSection(campaign, faction, own, symbols)] : [];
  });
  return pageOf(campaign, 'Situation report', sections);
}
