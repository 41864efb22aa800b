import { Castle, Hand, Maximize, Minus, Plus, Route, SquarePlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { showSupplyNet, useTable } from '../../store';
import { ACTIONS, tipOf } from '../actions';
import { Button } from '../controls/Button';
import { Swatch } from '../controls/Chip';
import { Menu, MenuItem } from '../controls/Menu';
import styles from './MapTools.module.css';

function SupplyMenu(): ReactElement {
  const factions = useTable(({ campaign }) => campaign.factions);
  const overlay = useTable((table) => table.overlay);
  const shown = factions.find(({ id }) => id === overlay);
  return (
    <Menu
      trigger={
        <Button
          look={shown ? 'primary' : 'quiet'}
          icon={Route}
          aria-label={shown ? `Supply net: ${shown.name}` : 'Supply net'}
        >
          {shown ? `Supply net: ${shown.name}` : 'Supply net'}
        </Button>
      }
    >
      {factions.map(({ id, name, colour }) => (
        <MenuItem key={id} onSelect={() => showSupplyNet(id)}>
          <Swatch colour={colour} />
          {name}
        </MenuItem>
      ))}
      <MenuItem onSelect={() => showSupplyNet(null)}>
        Hide the net <kbd>S</kbd>
      </MenuItem>
    </Menu>
  );
}

export function MapTools(): ReactElement {
  const settingUp = useTable((table) => table.settingUp);
  const adding = useTable(({ tool }) => (tool.name === 'add' ? tool.what : null));
  return (
    <>
      <div className={styles.tools} role="group" aria-label="Map tools">
        <SupplyMenu />
        <Button
          look="quiet"
          icon={Hand}
          aria-label="Set up"
          aria-pressed={settingUp}
          tip={tipOf(ACTIONS.setUp)}
          onClick={ACTIONS.setUp.run}
        >
          Set up
        </Button>
        <Button
          look="quiet"
          icon={SquarePlus}
          aria-label="Add unit"
          aria-pressed={adding === 'unit'}
          tip={tipOf(ACTIONS.addUnit)}
          onClick={ACTIONS.addUnit.run}
        >
          Add unit
        </Button>
        <Button
          look="quiet"
          icon={Castle}
          aria-label="Add town"
          aria-pressed={adding === 'town'}
          tip={tipOf(ACTIONS.addTown)}
          onClick={ACTIONS.addTown.run}
        >
          Add town
        </Button>
      </div>
      <div className={styles.zoom} role="group" aria-label="Zoom">
        <Button look="quiet" icon={Plus} tip={tipOf(ACTIONS.zoomIn)} onClick={ACTIONS.zoomIn.run} />
        <Button
          look="quiet"
          icon={Minus}
          tip={tipOf(ACTIONS.zoomOut)}
          onClick={ACTIONS.zoomOut.run}
        />
        <Button
          look="quiet"
          icon={Maximize}
          tip={tipOf(ACTIONS.wholeMap)}
          onClick={ACTIONS.wholeMap.run}
        />
      </div>
    </>
  );
}
