import { FastForward, History, Plus } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import type { CalendarItem } from '../../reports';
import { dayText } from '../../rules';
import { freeId } from '../../util';
import type { CalendarEvent, Day } from '../../rules';
import { closeDialog, lookBackTo, runTo, showHex, useAppStore } from '../../store';
import { Button, Buttons } from '../controls/Button';
import { Muted } from '../controls/Card';
import { MARKS } from './calendar-marks';
import styles from './Calendar.module.css';
import { EventForm } from './EventForm';

function leaving(then: () => void): () => void {
  return () => {
    closeDialog();
    then();
  };
}

interface CalendarDayProps {
  day: Day;
  items: CalendarItem[];
  onMove: (day: Day) => void;
}

/** Never that of an event that is gone, which a calendar program may still remember. */
function newEventId(events: CalendarEvent[]): string {
  return freeId(events, `event-${Date.now().toString(36)}`);
}

export function CalendarDay({ day, items, onMove }: CalendarDayProps): ReactElement {
  const campaign = useAppStore((table) => table.campaign);
  const [editing, edit] = useState<CalendarEvent | null>(null);
  const nights = campaign.chronicle.findLastIndex(({ date }) => date === day) + 1;
  const blank: Omit<CalendarEvent, 'id'> = {
    date: day,
    title: '',
    notes: '',
    at: null,
    units: [],
    happened: false,
  };

  function done(date: Day): void {
    edit(null);
    onMove(date);
  }

  return (
    <section className={styles.day} aria-label="The chosen day">
      <h2>{dayText(day)}</h2>
      {editing ? (
        <EventForm event={editing} onDone={done} />
      ) : (
        <>
          <ul>
            {items.map(({ kind, text, at, event }, index) => {
              const { Icon } = MARKS[kind];
              return (
                <li key={index}>
                  <button
                    type="button"
                    data-kind={kind}
                    disabled={!at && !event}
                    onClick={event ? () => edit(event) : leaving(() => at && showHex(at))}
                  >
                    <Icon size={14} /> {text}
                  </button>
                </li>
              );
            })}
          </ul>
          {items.length === 0 && <Muted>Nothing on this day.</Muted>}
          <Buttons>
            <Button icon={Plus} onClick={() => edit({ id: newEventId(campaign.events), ...blank })}>
              Add an event
            </Button>
            {day > campaign.date && (
              <Button icon={FastForward} onClick={leaving(() => runTo(day))}>
                Run to this day
              </Button>
            )}
            {nights > 0 && (
              <Button icon={History} onClick={leaving(() => lookBackTo(nights))}>
                See the map then
              </Button>
            )}
          </Buttons>
        </>
      )}
    </section>
  );
}
