import { Check, FileDown, Scale, X } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import {
  capitalize,
  durationText,
  men,
  REACTION_NAMES,
  resultSourceName,
  VICTOR_NAMES,
} from '../../text';
import {
  afterLoss,
  capabilitiesOf,
  hasRoomForResult,
  meanResult,
  placeName,
  ROLES,
  toTypedResult,
  victorIn,
} from '../../rules';
import type { BattleResult, Engagement } from '../../rules';
import { jumpToResult, orderBattle, setUpBoard, useAppStore } from '../../store';
import type { BattleDraft } from '../../store';
import { sendResult } from '../../store/battle/referees';
import { DiceLog } from '../board/DiceLog';
import { Button, Buttons } from '../controls/Button';
import { InspectorCard, CollapsibleSection, Section } from '../controls/Card';
import { Fields, TextField } from '../controls/Field';
import { OtherReferee } from './OtherReferee';
import { ResultForm } from './ResultForm';
import { SystemChoice } from './SystemChoice';
import styles from './WaitingResults.module.css';

type Row = [label: string, cell: (result: BattleResult) => string];

function rowsOf(engagement: Engagement): Row[] {
  return [
    ['Winner', (result) => VICTOR_NAMES[victorIn(engagement, result)]],
    ...ROLES.flatMap((role): Row[] => [
      ...engagement[role].units.map((unit, index): Row => [
        `${unit.name} loses`,
        ({ [role]: { losses } }) => {
          const loss = losses[index] ?? 0;
          return `${loss}% (${men(unit.men - afterLoss(unit.men, { loss, eliminated: false }))})`;
        },
      ]),
      [`The ${role}s`, (result) => REACTION_NAMES[result[role].withdraws]],
    ]),
    ['It takes', ({ hours }) => (hours === null ? '–' : durationText(hours))],
  ];
}

function SideBySide({
  draft,
  engagement,
}: {
  draft: BattleDraft;
  engagement: Engagement;
}): ReactElement {
  const { verdicts } = engagement;
  const columns = [
    ...verdicts.map((result, index) => ({
      result,
      choice: index === 0 ? (1 as const) : (2 as const),
      name: distinctName(verdicts, result),
    })),
    ...(verdicts.length > 1
      ? [{ result: meanResult(verdicts), choice: 'mean' as const, name: 'Their mean' }]
      : []),
  ];
  return (
    <table className={styles.results} aria-label="Results">
      <thead>
        <tr>
          <td />
          {columns.map(({ choice, name }) => (
            <th key={choice} scope="col">
              {capitalize(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rowsOf(engagement).map(([label, cell], row) => (
          <tr key={row} data-differs={new Set(verdicts.map(cell)).size > 1}>
            <th scope="row">{label}</th>
            {columns.map(({ choice, result }) => (
              <td key={choice}>{cell(result)}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <td />
          {columns.map(({ choice, name, result }) => (
            <td key={choice}>
              <Buttons>
                {columns.length > 1 && (
                  <Button
                    look="primary"
                    aria-label={`Accept ${name}`}
                    onClick={() => orderBattle(draft, { accept: choice })}
                  >
                    Accept
                  </Button>
                )}
                {choice !== 'mean' && (
                  <>
                    <Button
                      icon={FileDown}
                      tip="Save this result as a file, for another referee"
                      onClick={() => sendResult(engagement, result)}
                    />
                    <Button
                      icon={X}
                      tip="Set this result aside"
                      onClick={() => orderBattle(draft, { drop: choice })}
                    />
                  </>
                )}
              </Buttons>
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

function SecondReferee({
  draft,
  engagement,
}: {
  draft: BattleDraft;
  engagement: Engagement;
}): ReactElement {
  const { hasBoard, takesTypedResult } = capabilitiesOf(draft.system);
  return (
    <Section title="A second referee">
      <SystemChoice system={draft.system} />
      {takesTypedResult && <ResultForm {...{ draft, engagement }} />}
      <Buttons>
        {hasBoard && <Button onClick={() => setUpBoard(draft)}>Set up the board again</Button>}
        {!takesTypedResult && (
          <Button onClick={() => jumpToResult(draft)}>Fight it again, at once</Button>
        )}
      </Buttons>
      <Buttons>
        <OtherReferee draft={draft} />
      </Buttons>
    </Section>
  );
}

/** For a battle that another GM has sent: saves its latest result as a file to send back. */
function SendBack({ engagement }: { engagement: Engagement }): ReactElement {
  const result = engagement.verdicts.at(-1) as BattleResult;
  const [referee, setReferee] = useState(result.referee);
  return (
    <>
      <Fields>
        <TextField label="Your name" span={6} value={referee} onCommit={setReferee} />
      </Fields>
      <Button
        look="primary"
        icon={FileDown}
        onClick={() => sendResult(engagement, { ...result, referee: referee.slice(0, 200) })}
      >
        Send the result back
      </Button>
    </>
  );
}

/** A result's name, numbered if the other result has the same name. */
function distinctName(verdicts: BattleResult[], result: BattleResult): string {
  const isDuplicate = verdicts.some(
    (other) => other !== result && resultSourceName(other) === resultSourceName(result),
  );
  return `${resultSourceName(result)}${isDuplicate ? ` ${verdicts.indexOf(result) + 1}` : ''}`;
}

/** The results that are waiting to be accepted, side by side. */
export function WaitingResults({
  draft,
  engagement,
}: {
  draft: BattleDraft;
  engagement: Engagement;
}): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const { verdicts, at } = engagement;
  return (
    <InspectorCard
      title={`Battle at ${placeName(campaign, at)}`}
      subtitle={
        verdicts.length > 1
          ? 'Two referees: take either, their mean, or your own figures'
          : campaign.refereeing
            ? 'Send it back to the GM who asked for it'
            : 'The result does not count until you apply it'
      }
      emblem={<Scale size={22} aria-hidden />}
      footer={
        campaign.refereeing ? (
          <SendBack engagement={engagement} />
        ) : (
          verdicts.length === 1 && (
            <Buttons>
              <Button look="primary" icon={Check} onClick={() => orderBattle(draft, { accept: 1 })}>
                Apply the result
              </Button>
            </Buttons>
          )
        )
      }
    >
      <Section>
        <SideBySide {...{ draft, engagement }} />
      </Section>
      {hasRoomForResult(engagement) && <SecondReferee {...{ draft, engagement }} />}
      <CollapsibleSection
        title="Your own figures"
        summary={verdicts.length > 1 ? 'Starting from the mean' : 'Starting from this result'}
      >
        <ResultForm
          key={verdicts.length}
          {...{ draft, engagement }}
          first={{
            ...toTypedResult(engagement, meanResult(verdicts)),
            referee: 'the GM’s figures',
          }}
        />
      </CollapsibleSection>
      {verdicts.map(
        (result, index) =>
          result.board && (
            <CollapsibleSection
              key={index}
              title="Every die"
              summary={distinctName(verdicts, result)}
            >
              <DiceLog board={result.board} />
            </CollapsibleSection>
          ),
      )}
    </InspectorCard>
  );
}
