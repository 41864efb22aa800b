import { ROLES } from '../model/battle';
import type { Campaign } from '../model/campaign';
import { engagementOf } from './engagement';
import type { BattleTerms } from './engagement';
import { mayScout } from './scouting/scouting';

/**
 * The battle's next stage. Blinds are revealed first, then the scouts go out, then rounds are
 * fought.
 */
export function stageOf(
  campaign: Campaign,
  terms: BattleTerms & { scouting: object | null },
): 'blinds' | 'scouting' | 'round' {
  const engagement = engagementOf(campaign, terms);
  if (ROLES.some((role) => engagement[role].units.some(({ blind }) => blind !== null)))
    return 'blinds';
  return terms.scouting && mayScout(engagement) ? 'scouting' : 'round';
}
