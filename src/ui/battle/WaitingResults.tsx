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
  placeText,
  ROLES,
  toTypedResult,
  victorIn,
} from '../../rules';
import type { BattleResult, Engagement, Role } from '../../rules';
import { jumpToResult, orderBattle, orderWithDice, setUpBoard, useAppStore } from '../../store';
import type { BattleDraft } from '../../store';
import { sendResult, waitForReferee } from '../../store/battle/referees';
import { DiceLog } from '../board/DiceLog';
import { Button, Buttons } from '../controls/Button';
import { Callout, InspectorCard, CollapsibleSection, Section } from '../controls/Card';
import { Fields, TextField } from '../controls/Field';
import { OtherReferee } from './OtherReferee';
import { ResultForm } from './ResultForm';
import { SystemChoice } from './SystemChoice';
import styles from './WaitingResults.module.css';

type Row = [label: string, cell: (result: BattleResult) => string];

function elementsLost({ scars }: BattleResult, role: Role): number {
  return scars.filter(({ side, element, lost }) => side === role && lost && element !== null)
    .length;
}

function rowsOf(engagement: Engagement): Row[] {
  const losesElements = engagement.verdicts.some((result) =>
    ROLES.some((role) => elementsLost(result, role) > 0),
  );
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
      ...(losesElements
        ? [[`The ${role}s’ elements lost`, (result) => `${elementsLost(result, role)}`] as Row]
        : []),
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
                    onClick={() => orderWithDice(draft, { accept: choice })}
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
  const again = engagement.verdicts.length > 0 ? ' again' : '';
  // A board's result always waits here. Any other was held for a second referee.
  const isFromBoard = !!engagement.verdicts[0]?.board;
  return (
    <CollapsibleSection
      title={engagement.withReferee ? 'Fight it yourself too' : 'A second referee'}
      summary="Another system, or another GM"
      open={!isFromBoard || engagement.withReferee}
    >
      <SystemChoice system={draft.system} />
      {takesTypedResult && <ResultForm {...{ draft, engagement }} />}
      <Buttons>
        {hasBoard && <Button onClick={() => setUpBoard(draft)}>Set up the board{again}</Button>}
        {!takesTypedResult && (
          <Button onClick={() => jumpToResult(draft)}>
            {again ? 'Fight it again, at once' : 'Fight, and hold the result'}
          </Button>
        )}
      </Buttons>
      {!engagement.withReferee && (
        <Buttons>
          <OtherReferee draft={draft} />
        </Buttons>
      )}
    </CollapsibleSection>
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

function OutWithReferee({ draft }: { draft: BattleDraft }): ReactElement {
  return (
    <Section>
      <Callout tone="accent" title="It is out with another referee">
        <p>Its sides are fixed until his result comes back, or you stop waiting.</p>
        <Buttons>
          <OtherReferee draft={draft} />
          <Button onClick={() => waitForReferee(draft, false)}>Stop waiting</Button>
        </Buttons>
      </Callout>
    </Section>
  );
}

/** The results that are waiting to be accepted, side by side, and any that is still to come. */
export function WaitingResults({
  draft,
  engagement,
}: {
  draft: BattleDraft;
  engagement: Engagement;
}): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const { verdicts, at, withReferee } = engagement;
  return (
    <InspectorCard
      title={`Battle ${placeText(campaign, at)}`}
      subtitle={
        verdicts.length > 1
          ? 'Two referees: take either, their mean, or your own figures'
          : campaign.refereeing
            ? 'Send it back to the GM who asked for it'
            : 'No result counts until you apply it'
      }
      emblem={<Scale size={22} aria-hidden />}
      footer={
        campaign.refereeing && verdicts.length > 0 ? (
          <SendBack engagement={engagement} />
        ) : (
          verdicts.length === 1 && (
            <Buttons>
              <Button
                look="primary"
                icon={Check}
                onClick={() => orderWithDice(draft, { accept: 1 })}
              >
                {withReferee ? 'Apply it without waiting' : 'Apply the result'}
              </Button>
            </Buttons>
          )
        )
      }
    >
      {withReferee && <OutWithReferee draft={draft} />}
      {verdicts.length > 0 && (
        <Section>
          <SideBySide {...{ draft, engagement }} />
        </Section>
      )}
      {hasRoomForResult(engagement) && <SecondReferee {...{ draft, engagement }} />}
      {verdicts.length > 0 && (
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
      )}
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
