import { Printer } from 'lucide-react';
import { Fragment, useState } from 'react';
import type { ReactElement } from 'react';
import { capitalize, REACTION_NAMES } from '../../text';
import {
  hasRoomForResult,
  REACTIONS,
  ROLES,
  TABLETOP_SYSTEM,
  typedResultSchema,
} from '../../rules';
import type { Engagement, TypedResult } from '../../rules';
import { openDialog, orderBattle, useAppStore } from '../../store';
import type { BattleDraft } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { Fields, NumberField, SelectField, TextField } from '../controls/Field';
import { refuseInput, takeRefusal } from '../controls/refusal';

export function PrintSheets(): ReactElement {
  return (
    <Button icon={Printer} onClick={() => openDialog('sheets')}>
      Print the sheets
    </Button>
  );
}

interface ResultFormProps {
  draft: BattleDraft;
  engagement: Engagement;
  /** Figures to start from. */
  first?: TypedResult;
}

/** A result from the tabletop, or the GM's own figures. */
export function ResultForm({ draft, engagement, first }: ResultFormProps): ReactElement {
  const [result, setResult] = useState<TypedResult>(() => ({
    ...(first ?? typedResultSchema.parse({})),
    system: TABLETOP_SYSTEM,
  }));
  const refereeing = useAppStore(({ campaign }) => campaign.refereeing);
  const losses = new Map(Object.entries(result.losses));
  const units = ROLES.flatMap((role) => engagement[role].units);

  function setLoss(id: string, label: string, loss: number): void {
    if (!Number.isInteger(loss) || loss < 0 || loss > 100)
      refuseInput(label, 'It must be a whole percentage, from 0 to 100.');
    else setResult({ ...result, losses: Object.fromEntries([...losses, [id, loss]]) });
  }

  function submit(hold: boolean): void {
    // Leaves out units that were unticked after their loss was typed.
    const submitted = {
      ...result,
      losses: Object.fromEntries(units.map(({ id }) => [id, losses.get(id) ?? 0])),
    };
    if (!takeRefusal()) orderBattle(draft, { result: submitted, hold });
  }

  return (
    <>
      <Fields>
        {ROLES.map((role) => (
          <Fragment key={role}>
            {engagement[role].units.map(({ id, name }) => (
              <NumberField
                key={id}
                label={`${name} lost (%)`}
                whole
                value={losses.get(id) ?? 0}
                onCommit={(loss) => setLoss(id, `${name} lost (%)`, loss)}
              />
            ))}
            <SelectField
              label={`${capitalize(role)}s at the end`}
              span={engagement[role].units.length % 2 === 0 ? 6 : 3}
              value={result[role]}
              options={REACTIONS.map((reaction) => [reaction, REACTION_NAMES[reaction]])}
              onChange={(reaction) => setResult({ ...result, [role]: reaction })}
            />
          </Fragment>
        ))}
        <NumberField
          label="Hours it took"
          value={result.hours ?? 0}
          onCommit={(hours) => setResult({ ...result, hours: hours || null })}
        />
        <TextField
          label="Referee"
          value={result.referee}
          onCommit={(referee) => setResult({ ...result, referee })}
        />
      </Fields>
      <Buttons>
        <Button look="primary" onClick={() => submit(refereeing)}>
          {refereeing ? 'That is my result' : 'Apply these figures'}
        </Button>
        {!refereeing && hasRoomForResult(engagement) && (
          <Button onClick={() => submit(true)}>
            {engagement.verdicts.length > 0 ? 'Compare them' : 'Hold for a second referee'}
          </Button>
        )}
        <PrintSheets />
      </Buttons>
    </>
  );
}
