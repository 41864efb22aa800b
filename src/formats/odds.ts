import {
  engagementOf,
  forecastBattle,
  foreseen,
  objectionsTo,
  oddsNow,
  Refusal,
  ROLES,
} from '../rules';
import type { Campaign, Column, Forecast, Odds, Role, ScoutingTerms, Terms } from '../rules';
import { capital, figure, percent } from './words/phrases';
import { ratioSum, sideSum } from './words/sums';

/** Scripts rely on these fields. */
export interface OddsReport extends Forecast {
  column: Column;
  overrun: Role | null;
  strengths: Pick<Odds, Role>;
  /** What the rules have against the battle as things stand. Its chances are given all the same. */
  objections: string[];
}

export function oddsReport(
  campaign: Campaign,
  terms: Terms,
  forced?: Column,
  scouting?: ScoutingTerms,
): OddsReport | { refused: string } {
  try {
    const engagement = engagementOf(campaign, terms);
    const { column, overrun, attacker, defender } = oddsNow(
      campaign.settings,
      foreseen(campaign, engagement, scouting),
      forced,
    );
    const forecast = forecastBattle(campaign, engagement, forced, scouting);
    return {
      column,
      overrun,
      ...forecast,
      strengths: { attacker, defender },
      objections: objectionsTo(campaign, engagement),
    };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }
}

export function expectedLosses({ men, afvs }: Forecast['losses'][Role]): string {
  return `${figure(Math.round(men))} men${afvs > 0 ? ` and ${figure(Math.round(afvs * 10) / 10)} AFVs` : ''}`;
}

export function oddsText({
  strengths,
  column,
  overrun,
  losses,
  objections,
  ...shares
}: OddsReport): string {
  const lines = [
    `${sideSum(strengths.attacker)} against ${sideSum(strengths.defender)}; ${ratioSum(strengths)}: ${overrun ? `the ${overrun}s are overrun` : `column ${column}`}`,
    ...ROLES.map(
      (role) =>
        `${capital(role)}s win ${percent(shares[`${role}Wins`])}, and lose ${expectedLosses(losses[role])} on average`,
    ),
    `Neither wins ${percent(shares.neither)}`,
    ...objections,
  ];
  return `${lines.join('\n')}\n`;
}
