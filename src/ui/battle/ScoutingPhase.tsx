import type { ReactElement } from 'react';
import {
  AID_NAMES,
  benefitSum,
  breakdownText,
  capital,
  deadlockText,
  ENGAGEMENT_NAMES,
  figure,
  men,
  rangeSum,
  scoutingSum,
  scoutingVerdict,
  scoutSums,
} from '../../text';
import {
  AIDS,
  breakdownAt,
  check,
  ENGAGEMENT_TYPES,
  ROLES,
  scaleOf,
  scout,
  SCOUT_RATINGS,
  scoutingTermsSchema,
  situationOf,
  WEAPONS,
} from '../../rules';
import type { Engagement, Role, Scouting, ScoutingTerms, Situation } from '../../rules';
import { changeBattle, useAppStore } from '../../store';
import { Callout, Muted, Section } from '../controls/Card';
import { Check, Fields, NumberField, SelectField } from '../controls/Field';
import { refuseInput } from '../controls/refusal';
import styles from './ScoutingPhase.module.css';

function Strength({ report, role }: { report: Scouting; role: Role }): ReactElement {
  return (
    <>
      <p>
        {capital(role)}s’ scouting <strong>{figure(report[role].strength)}</strong>
      </p>
      {[...scoutSums(report[role]), scoutingSum(report, role)].map((sum) => (
        <small key={sum}>{sum}</small>
      ))}
    </>
  );
}

function SideTerms({
  role,
  terms,
  situation,
}: {
  role: Role;
  terms: ScoutingTerms;
  situation: Situation;
}): ReactElement {
  const { weapons, aids, scouts } = situation[role];

  function changeTerms(change: ScoutingTerms[Role], label: string = ''): void {
    const checked = check(scoutingTermsSchema, { ...terms, [role]: { ...terms[role], ...change } });
    if ('value' in checked) changeBattle({ scouting: checked.value });
    else refuseInput(label, `It ${checked.problems[0]?.cause}.`);
  }

  return (
    <>
      {AIDS.map((aid) => (
        <Check key={aid} checked={aids.includes(aid)} onChange={(on) => changeTerms({ [aid]: on })}>
          {AID_NAMES[aid]}
        </Check>
      ))}
      <details>
        <summary>Weapons and ratings</summary>
        <Fields>
          <SelectField
            label="Weapons"
            span={6}
            value={weapons}
            options={WEAPONS.map((each) => [each, capital(each)])}
            onChange={(to) => changeTerms({ weapons: to })}
          />
          {SCOUT_RATINGS.map((rating) => (
            <NumberField
              key={rating}
              label={capital(rating)}
              span={2}
              whole
              value={scouts[0]?.[rating] ?? 0}
              onCommit={(to) => changeTerms({ [rating]: to }, capital(rating))}
            />
          ))}
        </Fields>
      </details>
    </>
  );
}

function ScoutingPreview({
  engagement,
  terms,
}: {
  engagement: Engagement;
  terms: ScoutingTerms;
}): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const situation = situationOf(campaign, engagement, terms);
  const report = scout(campaign.settings, situation, null);
  const { dugIn } = situation;
  return (
    <>
      <Fields>
        <SelectField
          label={`Type of engagement${dugIn ? `: ${dugIn}s × ${report[dugIn].edge.defence}` : ''}`}
          span={6}
          value={situation.engagement}
          options={ENGAGEMENT_TYPES.map((type) => [type, ENGAGEMENT_NAMES[type]])}
          onChange={(type) => changeBattle({ scouting: { ...terms, engagement: type } })}
        />
      </Fields>
      {report.deadlock ? (
        <Callout tone="warning" title="Deadlock">
          {deadlockText(report)}
        </Callout>
      ) : (
        <>
          <Muted>
            {breakdownText(breakdownAt(campaign, engagement.at))}: terrain rating {report.rating}.{' '}
            {rangeSum(report)}. In the skirmish, the attackers hit on {report.attacker.toHit} and
            the defenders on {report.defender.toHit}.
          </Muted>
          <div className={styles.sides}>
            {ROLES.map((role) => (
              <div key={role} role="group" aria-label={`${capital(role)}s’ scouts`}>
                <SideTerms {...{ role, terms, situation }} />
                <Strength {...{ report, role }} />
              </div>
            ))}
          </div>
          <Muted>
            A scout is (Exp + Tech + Comm) × (Mob less the ground + hits). A side is √(its elements
            + its scouts + the enemy’s elements ÷ 2), plus what is ticked, × generalship. Here an
            unlisted element is{' '}
            {men(
              scaleOf(
                campaign.settings,
                ROLES.map((role) => engagement[role].units),
              ).men,
            )}
            .
          </Muted>
          <p>
            If no scout is hit, {scoutingVerdict(report)}
            {report.leader &&
              `, and catch the enemy undeployed on a D100 of ${report.benefit} or less`}
            .
          </p>
        </>
      )}
    </>
  );
}

/** Before the first round: whether the scouts go out, and on what terms. */
export function ScoutingPhase({
  engagement,
  terms,
}: {
  engagement: Engagement;
  terms: ScoutingTerms | null;
}): ReactElement {
  return (
    <Section>
      <Check checked={terms !== null} onChange={(on) => changeBattle({ scouting: on ? {} : null })}>
        Scout first
      </Check>
      {terms && <ScoutingPreview {...{ engagement, terms }} />}
    </Section>
  );
}

export function Scouted({ report }: { report: Scouting }): ReactElement {
  return (
    <Section title={`Scouting: ${ENGAGEMENT_NAMES[report.engagement]}`}>
      {!report.deadlock && (
        <div className={styles.sides}>
          {ROLES.map((role) => (
            <div key={role}>
              <Strength {...{ report, role }} />
            </div>
          ))}
        </div>
      )}
      <Callout tone="accent" title={capital(scoutingVerdict(report))}>
        {report.deadlock ? deadlockText(report) : `${benefitSum(report)}.`}
      </Callout>
    </Section>
  );
}
