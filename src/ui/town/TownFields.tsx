import type { ReactElement } from 'react';
import { SIZE_NAMES } from '../../text';
import { nameSchema, TOWN_SIZES } from '../../rules';
import type { Town, TownSize } from '../../rules';
import { useAppStore } from '../../store';
import { SelectField, TextField } from '../controls/Field';
import type { SelectOption } from '../controls/Field';

export type TownValues = Pick<Town, 'name' | 'size' | 'owner' | 'holder'>;

interface TownFieldsProps {
  town: TownValues;
  isNew?: boolean;
  onChange: (set: Partial<TownValues>) => void;
}

export function TownFields({ town, isNew, onChange }: TownFieldsProps): ReactElement {
  const factions = useAppStore(({ campaign }) => campaign.factions);
  const factionOptions: SelectOption<string | null>[] = [
    [null, 'Nobody'],
    ...factions.map(({ id, name }): SelectOption<string> => [id, name]),
  ];
  const sizeOptions = TOWN_SIZES.map((size): SelectOption<TownSize> => [
    size,
    `${size} · ${SIZE_NAMES[size]}`,
  ]);
  return (
    <>
      <TextField
        label="Name"
        value={town.name}
        schema={nameSchema}
        autoFocus={isNew}
        onCommit={(name) => onChange({ name })}
      />
      <SelectField
        label="Class"
        value={town.size}
        options={sizeOptions}
        onChange={(size) => onChange({ size })}
      />
      <SelectField
        label="Its people side with"
        value={town.owner}
        options={factionOptions}
        onChange={(owner) => onChange({ owner })}
      />
      {!isNew && (
        <SelectField
          label="Held by"
          value={town.holder}
          options={factionOptions}
          onChange={(holder) => onChange({ holder })}
        />
      )}
    </>
  );
}
