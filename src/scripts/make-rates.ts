import { engagementOf, forecasts, newCampaign, SYSTEMS } from '../rules';
import type { ForecastProgress } from '../rules';

// Prints the manual's table of win rates: equal-quality infantry with some tanks, on open ground,
// at each of these odds.

const ODDS = [
  [1, 3],
  [1, 2],
  [1, 1],
  [3, 2],
  [2, 1],
  [3, 1],
] as const;
const [MEN, AFVS] = [1200, 15];

function cell(system: string, [attack, defence]: (typeof ODDS)[number]): string {
  const share = (parts: number): { men: number; afvs: number } => {
    const of = (number: number): number => Math.round((number * parts) / Math.max(attack, defence));
    return { men: of(MEN), afvs: of(AFVS) };
  };
  const card = { morale: 4, commander: { ccr: 3 } };
  const campaign = newCampaign({
    map: { rows: Array<string>(9).fill('.........') },
    factions: [{ id: 'blue', enemies: ['red'] }, { id: 'red' }],
    units: [
      { id: 'a', faction: 'blue', at: [4, 3], ...card, ...share(attack) },
      { id: 'd', faction: 'red', at: [4, 4], ...card, ...share(defence) },
    ],
  });
  const engagement = engagementOf(campaign, {
    attackers: ['a'],
    defenders: ['d'],
    attack: 1,
    defence: 1,
  });
  const { attackerWins, defenderWins, losses } = (
    [...forecasts(campaign, engagement, { system })].at(-1) as ForecastProgress
  ).forecast;
  const percent = (part: number): number => Math.round(100 * part);
  return `**${percent(attackerWins)} / ${percent(defenderWins)}** (${percent(losses.attacker.men / share(attack).men)} / ${percent(losses.defender.men / share(defence).men)})`;
}

const row = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
row(['System', ...ODDS.map((odds) => odds.join(':'))]);
row(['---', ...ODDS.map(() => '---')]);
for (const [system, { name, capabilities }] of Object.entries(SYSTEMS)) {
  if (capabilities.forecast) row([name, ...ODDS.map((odds) => cell(system, odds))]);
}
