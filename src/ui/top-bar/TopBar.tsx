import { CalendarDays, Download, FastForward, Redo2, Search, Snowflake, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { dayText, isWinter } from '../../rules';
import { onView, useTable } from '../../store';
import { ACTIONS, tipOf } from '../actions';
import { Button } from '../controls/Button';
import { Explained } from '../controls/Tip';
import { CampaignMenu } from './CampaignMenu';
import styles from './TopBar.module.css';

const SAVING = {
  saved: 'Saved',
  saving: 'Saving…',
  typing: 'Editing…',
  failed: 'Not saved: export to keep it',
};

function Clock(): ReactElement {
  const campaign = useTable((table) => (table.progress ? onView(table) : table.campaign));
  const running = useTable(({ progress }) => progress !== null);
  return (
    <fieldset className={styles.clock} disabled={running}>
      <Button
        look="quiet"
        icon={CalendarDays}
        tip={tipOf(ACTIONS.calendar)}
        onClick={ACTIONS.calendar.run}
      />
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
      <Button tip={tipOf(ACTIONS.shift)} onClick={ACTIONS.shift.run}>
        Next shift
      </Button>
      <Button
        look="primary"

        tip={tipOf(ACTIONS.day)}
        onClick={ACTIONS.day.run}
      >
        Next day
      </Button>
      <Button tip={ACTIONS.month.label} onClick={ACTIONS.month.run}>
        Next month
      </Button>
      <Button
        icon={FastForward}
        aria-label="Run"
        tip={tipOf(ACTIONS.run)}
        onClick={ACTIONS.run.run}
      >
        Run…
      </Button>
    </fieldset>
  );
}

export function TopBar(): ReactElement {
  const undoes = useTable(({ past }) => past.at(-1)?.label);
  const redoes = useTable(({ future }) => future.at(-1)?.label);
  const saving = useTable((table) =>
    table.typing && table.saving === 'saved' ? 'typing' : table.saving,
  );
  return (
    <header className={styles.bar}>
      <div className={styles.campaign}>
        <CampaignMenu />
        <span
          className={styles.saving}
          data-state={saving}
          title="Every change is saved in this browser. Export for a copy of your own."
          role={saving === 'failed' ? 'alert' : undefined}
        >
          {SAVING[saving]}
        </span>
      </div>
      <Clock />
      <div className={styles.tools}>
        <Button
          look="quiet"
          icon={Undo2}
          disabled={!undoes}
          aria-label="Undo"
          tip={tipOf({ ...ACTIONS.undo, label: `Undo ${undoes ?? ''}` })}
          onClick={ACTIONS.undo.run}
        />
        <Button
          look="quiet"
          icon={Redo2}
          disabled={!redoes}
          aria-label="Redo"
          tip={tipOf({ ...ACTIONS.redo, label: `Redo ${redoes ?? ''}` })}
          onClick={ACTIONS.redo.run}
        />
        <Button
          look="quiet"
          icon={Search}
          tip={tipOf(ACTIONS.search)}
          onClick={ACTIONS.search.run}
        />
        <Button
          look="quiet"
          icon={Download}
          aria-label="Export"
          tip={tipOf(ACTIONS.export)}
          onClick={ACTIONS.export.run}
        >
          Export
        </Button>
      </div>
    </header>
  );
}
