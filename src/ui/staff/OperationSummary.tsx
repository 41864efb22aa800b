import { Ban, Crosshair } from 'lucide-react';
import type { ReactElement } from 'react';
import { unitsInOperation } from '../../rules';
import type { Faction } from '../../rules';
import { dispatch, showHex, useAppStore } from '../../store';
import { operationText } from '../../text';
import { Button, Buttons } from '../controls/Button';
import { Callout, Muted } from '../controls/Card';
import { UnitRows } from '../unit/UnitRows';
import { OperationChoices } from './OperationChoices';

/** What a faction's staff is doing, why, and with which units. */
export function OperationSummary({ faction }: { faction: Faction }): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const { operation } = faction;
  if (faction.fate === 'beaten')
    return (
      <Callout tone="danger" title={`${faction.name} is beaten`}>
        To bring it back into the war, give it men and a new aim.
      </Callout>
    );
  if (!operation) return <Muted>{operationText(campaign, faction)}</Muted>;
  return (
    <>
      <Callout tone="accent" title="Current operation">
        <p>{operationText(campaign, faction)}</p>
        <Buttons>
          <Button
            icon={Ban}
            tip="The staff drops it, and draws up others"
            onClick={() => dispatch({ do: 'veto', faction: faction.id })}
          >
            Veto
          </Button>
          <Button icon={Crosshair} onClick={() => showHex(operation.target)}>
            Show the target
          </Button>
        </Buttons>
      </Callout>
      <OperationChoices faction={faction} />
      <UnitRows units={unitsInOperation(campaign, faction)} />
    </>
  );
}
