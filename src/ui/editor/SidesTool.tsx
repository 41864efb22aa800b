import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { groupBy, pluralize } from '../../util';
import {
  addFaction,
  brushFaction,
  dispatch,
  select,
  setEditor,
  useAppStore,
  useEditor,
} from '../../store';
import { Button, Buttons } from '../controls/Button';
import { Callout, Muted, Section } from '../controls/Card';
import { Swatch } from '../controls/Chip';
import { Choices } from '../controls/Choices';
import { Fields, TextField } from '../controls/Field';
import { StartWar } from './StartWar';

const BRUSHES = [
  { value: 0, label: '1 town' },
  { value: 3, label: 'Small brush' },
  { value: 6, label: 'Large' },
  { value: 12, label: 'Huge' },
];

export function SidesTool(): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const editor = useEditor();
  const { factions, towns } = campaign;
  const chosenFaction = factions.find(({ id }) => id === brushFaction(editor, campaign));
  const townsByHolder = groupBy(towns, ({ holder }) => holder);
  const choices = [...factions, { id: null, name: 'Nobody', colour: undefined }].map(
    ({ id, name, colour }) => ({
      value: id,
      label: name,
      sign: <Swatch colour={colour} />,
      note: pluralize(townsByHolder.get(id)?.length ?? 0, 'town'),
    }),
  );

  function add(): void {
    const faction = addFaction();
    if (faction) setEditor({ faction });
  }

  return (
    <>
      <StartWar />
      <Section title="Whose towns are whose">
        {towns.length === 0 ? (
          <Callout tone="accent" title="Nobody can be fed yet">
            An army draws supply from its own side’s towns. Found some under Towns first.
          </Callout>
        ) : (
          <Muted>
            An army is fed by its own side’s towns. Pick a faction, and drag over its towns on the
            map.
          </Muted>
        )}
        <Choices
          label="Faction"
          look="list"
          value={chosenFaction?.id ?? null}
          choices={choices}
          onChange={(faction) => setEditor({ faction })}
        />
        <Choices
          label="Brush"
          look="tiles"
          value={editor.radius.sides}
          choices={BRUSHES}
          onChange={(sides) => setEditor({ radius: { ...editor.radius, sides } })}
        />
        {chosenFaction && (
          <Fields>
            <TextField
              key={chosenFaction.id}
              label="The faction’s name"
              span={6}
              value={chosenFaction.name}
              onCommit={(name) =>
                dispatch({ do: 'edit-faction', faction: chosenFaction.id, set: { name } })
              }
            />
          </Fields>
        )}
        <Buttons>
          <Button icon={Plus} onClick={add}>
            Add a faction
          </Button>
          {chosenFaction && (
            <Button onClick={() => select({ kind: 'faction', id: chosenFaction.id })}>
              Colour and enemies
            </Button>
          )}
        </Buttons>
      </Section>
    </>
  );
}
