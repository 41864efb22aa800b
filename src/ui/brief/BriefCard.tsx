import { Bookmark, Copy, MonitorOff, MonitorUp, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { briefMarkdown, playersBrief } from '../../reports';
import type { PlayersBrief } from '../../reports';
import { dispatch, openDialog, showPlayersBrief, usePlayersWindow } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { InspectorCard, Muted, Section } from '../controls/Card';
import { DateField } from '../controls/DateField';
import { PlacePartyButton } from '../party/PlacePartyButton';
import styles from './Brief.module.css';
import { BriefSection } from './BriefSection';
import { copyMarkdown } from './copy-markdown';
import { useBrief } from './use-brief';

/** The players get the rumours as they are at the click, so that they never see a draft. */
function PlayersButton({ brief }: { brief: PlayersBrief }): ReactElement {
  const shown = usePlayersWindow((window) => (window.open ? window.brief : null));
  const isCurrent = JSON.stringify(shown) === JSON.stringify(brief);
  return isCurrent ? (
    <Button icon={MonitorOff} onClick={() => showPlayersBrief(null)}>
      Hide from the players
    </Button>
  ) : (
    <Button
      icon={MonitorUp}
      tip="Sends the rumours, and nothing else, to the players’ window"
      onClick={() => showPlayersBrief(brief)}
    >
      {shown ? 'Update the players' : 'Show the players'}
    </Button>
  );
}

export function BriefCard(): ReactElement {
  const { campaign, brief, coming, isWaiting, unfinished } = useBrief();
  return (
    <InspectorCard
      title="The brief"
      subtitle={brief.span}
      footer={
        <Buttons>
          <Button look="primary" icon={Printer} onClick={() => openDialog('brief')}>
            Print…
          </Button>
          <Button
            icon={Copy}
            tip="Copies the brief as Markdown"
            disabled={isWaiting}
            onClick={() => void copyMarkdown(briefMarkdown(campaign, brief, coming))}
          >
            Copy
          </Button>
          <PlayersButton brief={playersBrief(campaign, brief)} />
        </Buttons>
      }
    >
      <Section>
        <div className={styles.session}>
          <DateField
            label="Since the session of"
            yearless="last"
            placeholder="None is marked"
            value={campaign.brief.since?.date ?? null}
            onCommit={(date) => dispatch({ do: 'mark-session', date })}
          />
          <Button
            icon={Bookmark}
            tip="Press it after a game night: the next brief starts here"
            onClick={() => dispatch({ do: 'mark-session' })}
          >
            Mark the session
          </Button>
        </div>
        {brief.situation && <Muted>{brief.situation}</Muted>}
        {!campaign.party && (
          <Buttons>
            <PlacePartyButton />
          </Buttons>
        )}
      </Section>
      <BriefSection section="items" title="What matters" lines={brief.items} />
      <BriefSection
        section="coming"
        title="What is coming"
        lines={coming}
        unfinished={unfinished}
      />
      <BriefSection section="rumours" title={brief.rumoursTitle} lines={brief.rumours}>
        <Button
          onClick={() => openDialog('calendar')}
          tip="Add an event to the calendar, and tick Public"
        >
          Make a deed public…
        </Button>
      </BriefSection>
    </InspectorCard>
  );
}
