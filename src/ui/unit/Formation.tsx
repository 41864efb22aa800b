import { useId } from 'react';
import type { ReactElement } from 'react';
import { men } from '../../text';
import { pluralize } from '../../util';
import { findUnit, formationOf, menIn, subordinatesOf } from '../../rules';
import type { Unit } from '../../rules';
import { dispatch, refuse, useAppStore } from '../../store';
import { Buttons } from '../controls/Button';
import { CollapsibleSection } from '../controls/Card';
import { CardButtons } from '../controls/CardButtons';
import { TextField } from '../controls/Field';
import { UnitRows } from './UnitRows';

const MAX_SUGGESTIONS = 300;

export function ParentField({ unit }: { unit: Unit }): ReactElement {
  const units = useAppStore(({ campaign }) => campaign.units);
  const list = useId();
  const candidates = units.filter((each) => each.faction === unit.faction && each !== unit);

  function commit(text: string): void {
    const parent = text.trim() ? findUnit(candidates, text) : null;
    if (typeof parent === 'string') refuse(`“${text}” ${parent}.`);
    else dispatch({ do: 'edit-unit', unit: unit.id, set: { parent: parent?.id ?? null } });
  }

  return (
    <>
      <TextField
        label="Parent"
        placeholder="None"
        list={list}
        value={candidates.find(({ id }) => id === unit.parent)?.name ?? ''}
        onCommit={commit}
      />
      <datalist id={list}>
        {candidates.slice(0, MAX_SUGGESTIONS).map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </>
  );
}

/** The units under this one, if there are any. */
export function Formation({ unit }: { unit: Unit }): ReactElement | null {
  const units = useAppStore(({ campaign }) => campaign.units);
  const subordinates = subordinatesOf(units).get(unit.id);
  if (!subordinates) return null;
  const all = formationOf(units, unit);
  return (
    <CollapsibleSection
      title="Formation"
      summary={`${pluralize(all.length, 'unit')}, ${men(menIn(all))}`}
      open
    >
      <UnitRows units={subordinates} />
      <Buttons>
        <CardButtons row="formation" units={[unit]} />
      </Buttons>
    </CollapsibleSection>
  );
}
