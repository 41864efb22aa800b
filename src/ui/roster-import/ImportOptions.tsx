import type { ReactElement } from 'react';
import { useAppStore } from '../../store';
import { listOf } from '../../text';
import { pluralize } from '../../util';
import { Muted } from '../controls/Card';
import { Choices } from '../controls/Choices';
import { Checkbox, Fields, SelectField } from '../controls/Field';
import type { SelectOption } from '../controls/Field';
import type { ChosenPreview } from './use-import-preview';

const WHAT_TO_TAKE = [
  { value: false, label: 'Take only what was edited in the file' },
  { value: true, label: 'Take everything, as the file has it' },
];

/** The choices that this import calls for. Most imports call for none. */
export function ImportOptions({ preview, choices, choose }: ChosenPreview): ReactElement {
  const { factions, units } = useAppStore((state) => state.campaign);
  const { outdated, newFactions, offers } = preview;
  const inPlay = new Set(units.map(({ faction }) => faction));
  const factionOptions: SelectOption<string | null>[] = [
    [null, 'A new faction'],
    ...factions.map(({ id, name }): SelectOption<string> => [
      id,
      inPlay.has(id) ? name : `${name}, which takes this name`,
    ]),
  ];
  return (
    <>
      {outdated > 0 && (
        <>
          <Muted>
            Play has changed {pluralize(outdated, 'unit')} since this file was exported.
            {choices.everything ? ' Those changes will be lost.' : ' Those changes are kept.'}
          </Muted>
          <Choices
            label="What to take"
            look="list"
            value={choices.everything}
            choices={WHAT_TO_TAKE}
            onChange={(everything) => choose({ everything })}
          />
        </>
      )}
      <Fields>
        {factions.length > 0 &&
          [...choices.matches].map(([name, id]) => (
            <SelectField
              key={name}
              label={`“${name}” is`}
              span={6}
              value={id}
              options={factionOptions}
              onChange={(to) => choose({ matches: new Map(choices.matches).set(name, to) })}
            />
          ))}
        {newFactions.filter(({ marauders }) => !marauders).length > 1 && (
          <Checkbox checked={choices.atWar} onChange={(atWar) => choose({ atWar })}>
            The new factions are at war with each other
          </Checkbox>
        )}
        {offers.giveTowns.length > 0 && (
          <Checkbox checked={choices.giveTowns} onChange={(giveTowns) => choose({ giveTowns })}>
            Give each faction the free towns that it stands in
          </Checkbox>
        )}
        {offers.unusedFactions.length > 0 && (
          <Checkbox
            checked={choices.removeUnused}
            onChange={(removeUnused) => choose({ removeUnused })}
          >
            Remove {listOf(offers.unusedFactions.map(({ name }) => name))}, with no units or towns
          </Checkbox>
        )}
      </Fields>
    </>
  );
}
