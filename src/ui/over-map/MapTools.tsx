import {
  Castle,
  Hand,
  History,
  Maximize,
  Minus,
  Newspaper,
  Plus,
  Route,
  SquarePlus,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { backToToday, showOverlay, useTable } from '../../store';
import { ACTIONS, tipOf } from '../actions';
import { Button } from '../controls/Button';
import { Swatch } from '../controls/Chip';
import { Menu, MenuBreak, MenuItem } from '../controls/Menu';
import styles from './MapTools.module.css';

function SupplyMenu(): ReactElement {
  const factions = useTable(({ campaign }) => campaign.factions);
  const overlay = useTable((table) => table.overlay);
  const shown = factions.find(({ id }) => overlay?.kind === 'supply' && id === overlay.faction);
  const label = shown
    ? `Supply net: ${shown.name}`
    : overlay?.kind === 'winter'
      ? 'Winter quarters'
      : 'Supply net';
  return (
    <Menu
      trigger={
        <Button look={overlay ? 'primary' : 'quiet'} icon={Route} aria-label={label}>
          {label}
        </Button>
      }
    >
      {factions.map(({ id, name, colour }) => (
        <MenuItem key={id} onSelect={() => showOverlay({ kind: 'supply', faction: id })}>
          <Swatch colour={colour} />
          {name}
        </MenuItem>
      ))}
      <MenuBreak />
      <MenuItem onSelect={() => showOverlay({ kind: 'winter' })}>
        Winter quarters <kbd>Q</kbd>
      </MenuItem>
      <MenuItem onSelect={() => showOverlay(null)}>No overlay</MenuItem>
    </Menu>
  );
}

export function MapTools(): ReactElement {
  const settingUp = useTable((table) => table.settingUp);
  const hasPast = useTable(({ campaign }) => campaign.chronicle.length > 0);
  const lookingBack = useTable((table) => table.lookingBack !== null);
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
        <Button
          look="quiet"
          icon={Newspaper}
          aria-label="News"
          tip={tipOf(ACTIONS.news)}
          onClick={ACTIONS.news.run}
        >
          News
        </Button>
        <Button
          look="quiet"
          icon={History}
          aria-label="Look back"
          disabled={!hasPast}
          aria-pressed={lookingBack}
          tip={tipOf(ACTIONS.lookBack)}
          onClick={lookingBack ? backToToday : ACTIONS.lookBack.run}
        >
          Look back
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
