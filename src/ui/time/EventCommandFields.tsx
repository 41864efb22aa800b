import type { ReactElement } from 'react';
import { readStoredCommand, RELATIONS } from '../../rules';
import type { CheckedCommand, StoredCommand } from '../../rules';
import { useAppStore } from '../../store';
import { capitalize } from '../../text';
import { Fields, SelectField } from '../controls/Field';
import type { SelectOption } from '../controls/Field';
import { PlaceField } from '../controls/PlaceField';
import { AimFields } from '../staff/AimFields';
import { OrdersFields } from '../unit/StandingOrders';

interface ChoiceProps {
  label: string;
  of: 'units' | 'factions';
  value: string;
  onChange: (id: string) => void;
}

/** A choice of unit or faction. It keeps one that is gone, or yet to come, under its id. */
function Choice({ of, ...field }: ChoiceProps): ReactElement {
  const items = useAppStore(({ campaign }) => campaign[of]);
  const options = items.map(({ id, name }): SelectOption<string> => [id, name]);
  if (!items.some(({ id }) => id === field.value)) options.push([field.value, field.value]);
  return <SelectField {...field} options={options} />;
}

interface EventCommandFieldsProps {
  stored: StoredCommand;
  onChange: (command: StoredCommand) => void;
}

/** The fields of a command that the event form can make. Null for one that only a file can hold. */
export function EventCommandFields({
  stored,
  onChange,
}: EventCommandFieldsProps): ReactElement | null {
  const units = useAppStore(({ campaign }) => campaign.units);
  const command = readStoredCommand(stored);
  const change = (set: Partial<CheckedCommand>): void => onChange({ ...stored, ...set });
  const unitChoice = (id: string): ReactElement => (
    <Choice label="Unit" of="units" value={id} onChange={(unit) => change({ unit })} />
  );
  const factionChoice = (id: string): ReactElement => (
    <Choice label="Faction" of="factions" value={id} onChange={(faction) => change({ faction })} />
  );

  switch (command?.do) {
    case 'march':
      if (typeof command.unit !== 'string') return null;
      return (
        <Fields>
          {unitChoice(command.unit)}
          <PlaceField
            label="Marches to"
            value={command.via.at(-1) ?? null}
            onCommit={(to) => change({ via: command.via.with(-1, to) })}
          />
        </Fields>
      );
    case 'orders': {
      if (typeof command.unit !== 'string' || command.only) return null;
      const { at = null, men = 1 } = units.find(({ id }) => id === command.unit) ?? {};
      return (
        <>
          <Fields>{unitChoice(command.unit)}</Fields>
          <OrdersFields
            unit={{ at, men, orders: command.orders }}
            onChange={(orders) => change({ orders })}
          />
        </>
      );
    }
    case 'edit-faction': {
      const { faction, set } = command;
      if (set.aim === undefined) return null;
      return (
        <>
          <Fields>{factionChoice(faction)}</Fields>
          <AimFields aim={set.aim} onChange={(aim) => change({ set: { ...set, aim } })} />
        </>
      );
    }
    case 'edit-unit': {
      const { unit, set } = command;
      if (set.faction === undefined) return null;
      return (
        <Fields>
          {unitChoice(unit)}
          <Choice
            label="Goes over to"
            of="factions"
            value={set.faction}
            onChange={(faction) => change({ set: { ...set, faction } })}
          />
        </Fields>
      );
    }
    case 'relate':
      return (
        <Fields>
          {factionChoice(command.faction)}
          <Choice label="And" of="factions" value={command.to} onChange={(to) => change({ to })} />
          <SelectField
            label="Become"
            value={command.relation}
            options={RELATIONS.map((relation) => [relation, capitalize(relation)])}
            onChange={(relation) => change({ relation })}
          />
        </Fields>
      );
    default:
      return null;
  }
}
