import type { ReactElement } from 'react';
import type { Aim, Faction } from '../../rules';
import { dispatch } from '../../store';
import { Section } from '../controls/Card';
import { AimFields } from './AimFields';
import { OperationSummary } from './OperationSummary';

/** A faction's aim and, once it has one, what its staff is doing about it. */
export function AimSection({ faction }: { faction: Faction }): ReactElement {
  const { aim } = faction;
  const setAim = (to: Aim | null): void =>
    void dispatch({ do: 'edit-faction', faction: faction.id, set: { aim: to } });
  return (
    <Section>
      <AimFields aim={aim} onChange={setAim} />
      {aim && <OperationSummary faction={faction} />}
    </Section>
  );
}
