import { Swords } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactElement } from 'react';
import { ratioSum } from '../../formats';
import {
  COLUMNS,
  engagementOf,
  foreseen,
  mayScout,
  objectionsTo,
  oddsNow,
  placeName,
  ROLES,
} from '../../rules';
import type { Column, Odds } from '../../rules';
import {
  battleEntries,
  changeBattle,
  findPlaced,
  phaseOf,
  rollCall,
  useTable,
  withoutDummies,
} from '../../store';
import type { BattleDraft } from '../../store';
import { Callout, Card, Muted, Section } from '../controls/Card';
import { Select } from '../controls/Field';
import type { Option } from '../controls/Field';
import { BattleLog } from './BattleLog';
import styles from './BattlePanel.module.css';
import { BattleResult } from './BattleResult';
import { DiceBar } from './DiceBar';
import { Forecast } from './Forecast';
import { ResultsTable } from './ResultsTable';
import { Scouted, ScoutingPhase } from './ScoutingPhase';
import { SideList } from './SideList';

const FORCED: Option<Column | null>[] = [
  [null, 'Column by the odds'],
  ...COLUMNS.map((column): Option<Column> => [column, `Force ${column}`]),
];

const SWORDS = <Swords size={22} aria-hidden />;

function OddsLine({ odds }: { odds: Odds }): ReactElement {
  const verdict = odds.overrun
    ? `the ${odds.overrun}s are overrun`
    : `column ${odds.column}${odds.forced ? ', forced' : ''}`;
  return (
    <p data-testid="odds">
      {ratioSum(odds)}: <strong>{verdict}</strong>
    </p>
  );
}

export function BattlePanel({ draft: opened }: { draft: BattleDraft }): ReactElement {
  const campaign = useTable((table) => table.campaign);
  const entries = battleEntries(campaign, opened);
  const draft = useMemo(() => withoutDummies(campaign, opened), [campaign, opened]);
  const ending = entries.findLast((entry) => entry.kind === 'battle-ended');
  if (ending && ending.result !== 'broken-off')
    return <BattleResult entries={entries} ending={ending} />;

  const present = rollCall(campaign, draft);
  const ticked = [...draft.attackers, ...draft.defenders];
  if (!present || findPlaced(campaign, ticked).length < ticked.length) {
    return (
      <Card title="Battle" emblem={SWORDS}>
        <Section>
          <Muted>
            {draft === opened
              ? 'Some of its units are no longer on the map.'
              : 'There is no battle: one side was nothing but dummies.'}
          </Muted>
        </Section>
        <BattleLog entries={entries} />
      </Card>
    );
  }

  const engagement = engagementOf(campaign, draft);
  const expected = foreseen(campaign, engagement, draft.scouting);
  const odds = oddsNow(campaign.settings, expected, draft.column ?? undefined);
  const objections = objectionsTo(campaign, engagement);
  const fought = engagement.attacker.losses.length;
  const scouted = engagement.attacker.edge && entries.findLast((entry) => entry.kind === 'scouted');
  const last = entries.findLast((entry) => entry.kind === 'round');
  return (
    <Card
      title={`Battle at ${placeName(campaign, engagement.at)}`}
      subtitle={
        fought > 0 ? `Both sides fight on after round ${fought}` : 'Tick who takes part, then roll'
      }
      emblem={SWORDS}
      footer={<DiceBar draft={draft} round={fought + 1} overrun={odds.overrun !== null} />}
    >
      <Section>
        <div className={styles.sides}>
          {ROLES.map((role) => (
            <SideList
              key={role}
              {...{ role, draft, odds }}
              engagement={expected}
              present={present[`${role}s`]}
            />
          ))}
        </div>
        <Forecast draft={draft} />
        {objections.length > 0 && (
          <Callout tone="warning" title="Against the rules of battle">
            <p>
              {objections.join(' ')} You can fight anyway; the journal will mark it as an override.
            </p>
          </Callout>
        )}
        {phaseOf(campaign, draft) === 'blinds' && (
          <Callout tone="accent" title="There are blinds in this battle">
            Contact reveals them. Until then, the sums use their tables’ 2-4 column.
          </Callout>
        )}
        {last && !engagement.resumes && (
          <Callout tone="warning" title="With other units, this is a new battle">
            <p>The one that was paused will end with no victor, and losses so far start again.</p>
          </Callout>
        )}
      </Section>
      {mayScout(engagement) && <ScoutingPhase engagement={engagement} terms={draft.scouting} />}
      {scouted && fought === 0 && <Scouted report={scouted} />}
      <Section>
        <div className={styles.odds}>
          <OddsLine odds={odds} />
          <Select
            aria-label="Column"
            value={draft.column}
            options={FORCED}
            onChange={(column) => changeBattle({ column })}
          />
        </div>
        <ResultsTable live={odds.overrun ? null : odds.column} last={last} />
      </Section>
      <BattleLog entries={entries} />
    </Card>
  );
}
