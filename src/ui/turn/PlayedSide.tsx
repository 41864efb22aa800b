import { ClipboardPaste, Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { LONGEST_LETTER } from '../../rules';
import type { Command, Faction } from '../../rules';
import { dispatch } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { Swatch } from '../controls/Chip';
import { Checkbox, Fields, TextField } from '../controls/Field';
import { previewOrders } from '../import-file';
import { SideCouriers } from './Couriers';
import { saveReports } from './save-reports';
import styles from './TurnCard.module.css';

/** One player's part of the turn: his report, the umpire's letter in it, and his orders. */
export function PlayedSide({ faction }: { faction: Faction }): ReactElement {
  const { id, name, colour, ordersIn, letter, reportSaved } = faction;
  const edit = (set: Extract<Command, { do: 'edit-player' }>['set']): void =>
    void dispatch({ do: 'edit-player', faction: id, set });
  return (
    <div className={styles.side} role="group" aria-label={name}>
      <div className={styles.heading}>
        <Swatch colour={colour} />
        <strong>{name}</strong>
        <Checkbox checked={ordersIn} onChange={(on) => edit({ ordersIn: on })}>
          Orders are in
        </Checkbox>
      </div>
      <SideCouriers faction={faction} />
      <Fields>
        <TextField
          label="A letter from you, to go in the report"
          span={6}
          multiline
          maxLength={LONGEST_LETTER}
          value={letter}
          onCommit={(text) => edit({ letter: text })}
        />
      </Fields>
      <Buttons>
        <Button icon={Download} onClick={() => void saveReports([id])}>
          {reportSaved ? 'Save report again' : 'Save report'}
        </Button>
        <Button icon={ClipboardPaste} onClick={() => previewOrders({ faction: id })}>
          Paste orders
        </Button>
      </Buttons>
    </div>
  );
}
