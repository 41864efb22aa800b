import { Copy, Dices, Network, Trash2 } from 'lucide-react';
import { useId, useState } from 'react';
import type { ReactElement } from 'react';
import { formatNumber } from '../../text';
import { idsOf } from '../../util';
import type { Unit } from '../../rules';
import { dispatch, refuse } from '../../store';
import { ACTIONS } from '../actions';
import { UNIT_CARD_ACTIONS } from '../actions/unit-card';
import { ActionButton } from '../controls/ActionButton';
import { Button } from '../controls/Button';
import { Select } from '../controls/Field';
import { Menu, MenuItem } from '../controls/Menu';
import { Suggestions } from './CellInput';
import { applyCellEdits } from './edit-cells';
import { ROSTER_COLUMNS } from './columns';
import type { RosterColumn } from './columns';
import styles from './Roster.module.css';

const SETTABLE = ROSTER_COLUMNS.filter(({ field }) => field && field !== 'id' && field !== 'name');
const CLEARABLE: RosterColumn['field'][] = ['commander', 'notes', 'parent', 'type', 'echelon'];
const COPIES = [1, 2, 3, 5, 10];
const ROLLS: [string, ('morale' | 'ccr')[]][] = [
  ['Morale and CCR', ['morale', 'ccr']],
  ['Morale only', ['morale']],
  ['CCR only', ['ccr']],
];

/** Actions on all the selected units. `unlistedCount` is how many of them the filter hides. */
export function BulkActions({
  units,
  unlistedCount,
}: {
  units: Unit[];
  unlistedCount: number;
}): ReactElement {
  const [column, setColumn] = useState(SETTABLE[0] as RosterColumn);
  const [text, setText] = useState('');
  const listId = useId();
  const unit = idsOf(units);
  return (
    <form
      className={styles.many}
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() || CLEARABLE.includes(column.field))
          applyCellEdits(units.map((each) => ({ unit: each, column, text })));
        else refuse(`Type the new value of “${column.heading}” first.`);
      }}
    >
      <strong>
        {formatNumber(units.length)} selected
        {unlistedCount > 0 && `, ${formatNumber(unlistedCount)} not listed`}
      </strong>
      <Select
        aria-label="Column to set"
        value={column}
        options={SETTABLE.map((each) => [each, each.heading])}
        onChange={(to) => {
          setColumn(to);
          setText('');
        }}
      />
      <input
        aria-label="New value"
        placeholder="New value"
        autoComplete="off"
        list={listId}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Suggestions id={listId} column={column} />
      <Button type="submit">Set</Button>
      <Menu
        trigger={
          <Button look="quiet" icon={Copy}>
            {' '}
            Duplicate
          </Button>
        }
      >
        {COPIES.map((copies) => (
          <MenuItem key={copies} onSelect={() => dispatch({ do: 'duplicate', unit, copies })}>
            {copies} more of each
          </MenuItem>
        ))}
      </Menu>
      <Menu
        trigger={
          <Button look="quiet" icon={Dices}>
            Roll D6
          </Button>
        }
      >
        {ROLLS.map(([label, ratings]) => (
          <MenuItem key={label} onSelect={() => dispatch({ do: 'roll-ratings', unit, ratings })}>
            {label}
          </MenuItem>
        ))}
      </Menu>
      <ActionButton action={UNIT_CARD_ACTIONS.group} icon={Network} label="Group" />
      <Button look="quiet" icon={Trash2} tip={ACTIONS.remove.label} onClick={ACTIONS.remove.run} />
    </form>
  );
}
