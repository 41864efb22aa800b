import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Hex } from '../../hex';
import type { Campaign, Command, StoredCommand } from '../../rules';
import { useAppStore } from '../../store';
import { eventCommandText } from '../../text';
import { Button, Buttons } from '../controls/Button';
import { EventCommandFields } from './EventCommandFields';
import styles from './EventCommands.module.css';

/** The commands that the GM can add, each with first values that he then changes. */
function newCommands(
  { units, factions, towns }: Campaign,
  at: Hex | null,
): [label: string, Command][] {
  const [[unit], [faction, other]] = [units, factions];
  const goal = at ?? towns[0]?.at ?? unit?.at;
  const host = factions.find(({ id }) => id !== unit?.faction);
  const commands: Record<string, Command | null | undefined> = {
    'A march': unit && goal && { do: 'march', unit: unit.id, via: [goal] },
    'Standing orders': unit && { do: 'orders', unit: unit.id, orders: { task: 'hold' } },
    'An aim': faction && {
      do: 'edit-faction',
      faction: faction.id,
      set: { aim: { goal: 'conquer' } },
    },
    'A unit changes sides': unit &&
      host && { do: 'edit-unit', unit: unit.id, set: { faction: host.id } },
    'War, peace or alliance': faction &&
      other && { do: 'relate', faction: faction.id, to: other.id, relation: 'neutral' },
  };
  return Object.entries(commands).flatMap(([label, command]) =>
    command ? [[label, command]] : [],
  );
}

interface EventCommandsProps {
  commands: StoredCommand[];
  /** The event's place, which a new march is aimed at. */
  at: Hex | null;
  onChange: (commands: StoredCommand[]) => void;
}

/** The part of the event form for what is ordered on the event's morning. */
export function EventCommands({ commands, at, onChange }: EventCommandsProps): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  return (
    <>
      {commands.map((command, index) => (
        <div
          key={index}
          className={styles.command}
          role="group"
          aria-label={`Command ${index + 1}`}
        >
          <header>
            <strong>{eventCommandText(campaign, command)}</strong>
            <Button
              look="quiet"
              icon={X}
              tip="Leave this out"
              onClick={() => onChange(commands.toSpliced(index, 1))}
            />
          </header>
          <EventCommandFields
            stored={command}
            onChange={(to) => onChange(commands.with(index, to))}
          />
        </div>
      ))}
      <Buttons>
        {newCommands(campaign, at).map(([label, command]) => (
          <Button key={label} icon={Plus} onClick={() => onChange([...commands, command])}>
            {label}
          </Button>
        ))}
      </Buttons>
    </>
  );
}
