import {
  CalendarDays,
  Download,
  FastForward,
  MapPlus,
  Redo2,
  Search,
  Snowflake,
  Undo2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { dayText, isWinter } from '../../rules';
import { onView, undoLabel, useAppStore, viewerOnShow } from '../../store';
import { ACTIONS } from '../actions';
import { ActionButton } from '../controls/ActionButton';
import { Explained } from '../controls/Tip';
import { CampaignMenu } from './CampaignMenu';
import styles from './TopBar.module.css';
import { SaveState } from './SaveState';

function Clock(): ReactElement {
  const campaign = useAppStore((table) => (table.progress ? onView(table) : table.campaign));
  const running = useAppStore(({ progress }) => progress !== null);
  const viewing = useAppStore((table) => viewerOnShow(table) !== null);
  return (
    <fieldset className={styles.clock} disabled={running}>
      <ActionButton action={ACTIONS.calendar} icon={CalendarDays} disabled={viewing} />
      <p aria-live="polite" data-testid="clock">
        <strong>{dayText(campaign.date)}</strong> <span>shift {campaign.shift}</span>
      </p>
      {isWinter(campaign) && (
        <Explained
          sum={`Winter and spring: a hex supports ${campaign.settings.winterPercent}% of its men.`}
        >
          <Snowflake size={16} aria-label="Winter" />
        </Explained>
      )}
      <ActionButton action={ACTIONS.shift} look="plain" label="Next shift" />
      <ActionButton action={ACTIONS.day} look="primary" label="Next day" />
      <ActionButton action={ACTIONS.month} look="plain" label="Next month" data-spare />
      <ActionButton action={ACTIONS.run} look="plain" icon={FastForward} label="Run…" />
    </fieldset>
  );
}

export function TopBar(): ReactElement {
  // Each of these would give away what a view leaves out.
  const viewing = useAppStore((table) => viewerOnShow(table) !== null);
  const undoes = useAppStore(undoLabel);
  const redoes = useAppStore(({ future }) => future.at(-1)?.label);
  return (
    <header className={styles.bar}>
      <div className={styles.campaign}>
        <CampaignMenu />
        <SaveState />
      </div>
      <Clock />
      <div className={styles.tools}>
        <ActionButton
          action={{ ...ACTIONS.undo, label: `Undo ${undoes ?? ''}` }}
          icon={Undo2}
          aria-label="Undo"
          disabled={!undoes}
        />
        <ActionButton
          action={{ ...ACTIONS.redo, label: `Redo ${redoes ?? ''}` }}
          icon={Redo2}
          aria-label="Redo"
          disabled={!redoes}
        />
        <ActionButton action={ACTIONS.search} icon={Search} disabled={viewing} />
        <ActionButton action={ACTIONS.new} icon={MapPlus} label="New" data-spare />
        <ActionButton
          action={ACTIONS.export}
          icon={Download}
          label="Export"
          data-spare
          disabled={viewing}
        />
      </div>
    </header>
  );
}
