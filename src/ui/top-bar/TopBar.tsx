import {
  CalendarDays,
  Download,
  FastForward,
  Mail,
  MapPlus,
  Redo2,
  Search,
  Snowflake,
  Undo2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { dayText, hasPlayers, isWinter } from '../../rules';
import {
  activeRun,
  activeViewer,
  displayedCampaign,
  isRunning,
  undoLabel,
  useAppStore,
} from '../../store';
import { ACTIONS } from '../actions';
import { ActionButton } from '../controls/ActionButton';
import { Explained } from '../controls/Tip';
import { CampaignMenu } from './CampaignMenu';
import styles from './TopBar.module.css';
import { SaveIndicator } from './SaveIndicator';

function Clock(): ReactElement {
  const campaign = useAppStore((state) =>
    isRunning(state) ? displayedCampaign(state) : state.campaign,
  );
  // A single step leaves the buttons alone, so that they keep the focus and can be pressed again.
  const running = useAppStore((state) => !!activeRun(state)?.total);
  const inSideView = useAppStore((state) => activeViewer(state) !== null);
  const isPlayed = hasPlayers(campaign);
  return (
    <fieldset className={styles.clock} disabled={running}>
      <ActionButton
        action={ACTIONS.calendar}
        icon={CalendarDays}
        data-caption="Calendar"
        disabled={inSideView}
      />
      <p aria-live="polite" data-testid="clock">
        <strong>{dayText(campaign, campaign.date)}</strong> <span>shift {campaign.shift}</span>
      </p>
      {isWinter(campaign) && (
        <Explained
          sum={`Winter and spring: a hex supports ${campaign.settings.winterPercent}% of its men.`}
        >
          <Snowflake size={16} aria-label="Winter" />
        </Explained>
      )}
      <ActionButton
        action={ACTIONS.shift}
        look="plain"
        label="Next shift"
        data-optional={isPlayed || undefined}
      />
      <ActionButton action={ACTIONS.day} look={isPlayed ? 'plain' : 'primary'} label="Next day" />
      {isPlayed ? (
        <ActionButton
          action={ACTIONS.turn}
          look="primary"
          icon={Mail}
          label={`Turn ${campaign.turn.number}`}
          disabled={inSideView}
        />
      ) : (
        <ActionButton action={ACTIONS.month} look="plain" label="Next month" data-optional />
      )}
      <ActionButton action={ACTIONS.run} look="plain" icon={FastForward} label="Run…" />
    </fieldset>
  );
}

export function TopBar(): ReactElement {
  // Search and export are disabled in a side’s view: they would reveal too much.
  const inSideView = useAppStore((state) => activeViewer(state) !== null);
  const undoStep = useAppStore(undoLabel);
  const redoStep = useAppStore(({ future }) => future.at(-1)?.label);
  return (
    <header className={styles.bar}>
      <div className={styles.campaign}>
        <CampaignMenu />
        <SaveIndicator />
      </div>
      <Clock />
      <div className={styles.tools}>
        <ActionButton
          action={{ ...ACTIONS.undo, label: `Undo ${undoStep ?? ''}` }}
          icon={Undo2}
          aria-label="Undo"
          data-caption="Undo"
          disabled={!undoStep}
        />
        <ActionButton
          action={{ ...ACTIONS.redo, label: `Redo ${redoStep ?? ''}` }}
          icon={Redo2}
          aria-label="Redo"
          data-caption="Redo"
          disabled={!redoStep}
        />
        <ActionButton
          action={ACTIONS.search}
          icon={Search}
          data-caption="Find"
          disabled={inSideView}
        />
        <ActionButton
          action={ACTIONS.new}
          icon={MapPlus}
          label="New"
          data-caption="New"
          data-optional
          disabled={inSideView}
        />
        <ActionButton
          action={ACTIONS.export}
          icon={Download}
          label="Export"
          data-caption="Export"
          data-optional
          disabled={inSideView}
        />
      </div>
    </header>
  );
}
