import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { expectedLosses, percent } from '../../formats';
import { engagementOf, factionById, forecastBattle } from '../../rules';
import type { Forecast as Chances, Role } from '../../rules';
import { findUnits, useTable } from '../../store';
import type { BattleDraft } from '../../store';
import styles from './Forecast.module.css';

/** The chances if the battle is fought out. They are worked out after the panel has been drawn. */
export function Forecast({ draft }: { draft: BattleDraft }): ReactElement {
  const campaign = useTable((table) => table.campaign);
  const [chances, setChances] = useState<Chances | null>(null);
  const { attackers, defenders, attack, defence, column, scouting } = draft;

  useEffect(() => {
    const engagement = engagementOf(campaign, { attackers, defenders, attack, defence });
    const timer = setTimeout(
      () =>
        setChances(
          forecastBattle(campaign, engagement, column ?? undefined, scouting ?? undefined),
        ),
      30,
    );
    return () => clearTimeout(timer);
  }, [campaign, attackers, defenders, attack, defence, column, scouting]);

  const colourOf = (ids: string[]): string | undefined =>
    findUnits(campaign, ids.slice(0, 1)).map(
      ({ faction }) => factionById(campaign, faction).colour,
    )[0];
  const side = (role: Role): ReactElement => (
    <p>
      <strong>{chances ? percent(chances[`${role}Wins`]) : '…'}</strong> to win, if fought out
      <small>
        {chances ? `They lose ${expectedLosses(chances.losses[role])} on average` : '…'}
      </small>
    </p>
  );
  return (
    <div className={styles.forecast} role="group" aria-label="If fought out">
      <div className={styles.bar} aria-hidden>
        <span style={{ flexGrow: chances?.attackerWins, background: colourOf(attackers) }} />
        <span style={{ flexGrow: chances?.neither ?? 1 }} />
        <span style={{ flexGrow: chances?.defenderWins, background: colourOf(defenders) }} />
      </div>
      {side('attacker')}
      {side('defender')}
      {chances && chances.neither >= 0.005 && (
        <small>Neither wins: {percent(chances.neither)}</small>
      )}
    </div>
  );
}
