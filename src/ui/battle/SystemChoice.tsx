import type { ReactElement } from 'react';
import { SYSTEMS } from '../../rules';
import { changeBattle } from '../../store';
import { Muted } from '../controls/Card';
import { Choices } from '../controls/Choices';
import { useBoardText } from '../controls/use-board-text';

export function SystemChoice({ system }: { system: string }): ReactElement {
  const gist = useBoardText().get(system)?.gist;
  return (
    <>
      <Choices
        label="System"
        look="tabs"
        value={system}
        choices={Object.entries(SYSTEMS).map(([value, { name }]) => ({ value, label: name }))}
        onChange={(to) => changeBattle({ system: to })}
      />
      {gist && <Muted>{gist}</Muted>}
    </>
  );
}
