import type { ReactElement, ReactNode } from 'react';
import { capital, figure, strengthSum } from '../../formats';
import { moraleOf, strengthOf, typeOf, UNIT_TYPES } from '../../rules';
import type { Command, Unit, UnitType } from '../../rules';
import { useTable } from '../../store';
import { Field, Fields, NumberField, SelectField, TextField } from '../controls/Field';
import type { Option } from '../controls/Field';
import { Explained } from '../controls/Tip';

export type CardChange = Extract<Command, { do: 'edit-unit' }>['set'];

function ratings(...names: string[]): Option<number>[] {
  return names.map((name, index) => [index + 1, `${index + 1} · ${name}`]);
}

const MORALES = ratings(
  'Pressed civilians',
  'Newly raised',
  'Militia',
  'Average',
  'Regulars',
  'Elite',
);
const CCRS = ratings('Inept', 'Inexperienced', 'Average', 'Average', 'Excellent', 'Superb');

interface CardFieldsProps {
  unit: Unit;
  isNew?: boolean;
  onChange: (set: CardChange) => void;
  /** Fields that only a unit in play has. */
  children?: ReactNode;
}

/** Every field of the rulebook's unit card. */
export function CardFields({ unit, isNew, onChange, children }: CardFieldsProps): ReactElement {
  const factions = useTable(({ campaign }) => campaign.factions);
  const settings = useTable(({ campaign }) => campaign.settings);
  const sides = factions.map(({ id, name }): Option<string> => [id, name]);
  const modes = settings.travel.map(({ id, name, speed }): Option<string> => [
    id,
    `${name} (${speed} a shift)`,
  ]);
  const types = UNIT_TYPES.map((type): Option<UnitType> => [type, capital(type)]);
  return (
    <Fields>
      <TextField
        label="Unit name"
        value={unit.name}
        autoFocus={isNew}
        onCommit={(name) => onChange({ name })}
      />
      <TextField label="Unit code" value={unit.id} onCommit={(id) => onChange({ id })} />
      <SelectField
        label="Faction"
        value={unit.faction}
        options={sides}
        onChange={(faction) => onChange({ faction })}
      />
      <SelectField
        label="Morale factor"
        value={moraleOf(unit)}
        options={MORALES}
        onChange={(morale) => onChange({ morale })}
      />
      <TextField
        label="Commander"
        value={unit.commander.name}
        onCommit={(name) => onChange({ commander: { name } })}
      />
      <SelectField
        label="CCR"
        value={unit.commander.ccr}
        options={CCRS}
        onChange={(ccr) => onChange({ commander: { ccr } })}
      />
      <NumberField
        label="Men"
        span={2}
        whole
        value={unit.men}
        onCommit={(men) => onChange({ men })}
      />
      <NumberField
        label="AFVs"
        span={2}
        whole
        value={unit.afvs}
        onCommit={(afvs) => onChange({ afvs })}
      />
      <Field label="Combat strength" span={2}>
        {(id) => (
          <output id={id}>
            <Explained
              sum={`men × morale + AFVs × ${settings.afvStrength} + CCR × ${settings.ccrStrength}\n${strengthSum(settings, unit)}`}
            >
              {figure(strengthOf(settings, unit))}
            </Explained>
          </output>
        )}
      </Field>
      {children}
      <SelectField
        label="Travel mode"
        value={unit.travel}
        options={modes}
        onChange={(travel) => onChange({ travel })}
      />
      <SelectField
        label="Symbol"
        value={typeOf(unit)}
        options={types}
        onChange={(type) => onChange({ type })}
      />
      <TextField
        label="Notes"
        span={6}
        multiline
        value={unit.notes}
        onCommit={(notes) => onChange({ notes })}
      />
    </Fields>
  );
}
