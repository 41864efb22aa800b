import { FastForward, ScrollText, Swords } from 'lucide-react';
import { useDeferredValue, useEffect, useMemo } from 'react';
import type { ReactElement } from 'react';
import { itemLabel, draftItemsSince } from '../../reports';
import { entryText } from '../../text';
import { pluralize } from '../../util';
import { daysBetween, dayText, inContact } from '../../rules';
import type { Campaign, JournalEntry } from '../../rules';
import {
  findPlaced,
  openBattle,
  runMonthPastParty,
  runUntilSomethingHappens,
  select,
  showHex,
  useAppStore,
} from '../../store';
import type { Selection } from '../../store';
import { ACTIONS } from '../actions';
import { LineText } from '../brief/BriefLine';
import { Button, Buttons } from '../controls/Button';
import { Callout, InspectorCard, Muted, Section } from '../controls/Card';

const MOST_LINES = 3;
/** A year of a large war has 100,000 entries, and weighing them all would freeze the page. */
const MOST_ENTRIES_READ = 5000;

function StopCause({ entry }: { entry: JournalEntry }): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const contact = entry.kind === 'contact' ? entry : null;
  const ours = findPlaced(campaign, contact ? [contact.unit.id] : []);
  const theirs = findPlaced(campaign, contact?.enemies.map(({ id }) => id) ?? []);
  return (
    <>
      <p>{entryText(campaign, entry).headline}</p>
      {ours[0] && theirs[0] && inContact(campaign, ours[0].at, theirs[0].at) && (
        <Buttons>
          <Button look="danger" icon={Swords} onClick={() => openBattle(ours, theirs)}>
            Attack with {ours[0].name}
          </Button>
        </Buttons>
      )}
    </>
  );
}

/** Keeps one contact for each battle: units that face the same enemy, or each other, share one. */
function onePerBattle(causes: JournalEntry[]): JournalEntry[] {
  const engaged = new Set<string>();
  return causes.filter((entry) => {
    if (entry.kind !== 'contact') return true;
    const known = entry.enemies.some(({ id }) => engaged.has(id));
    for (const { id } of [entry.unit, ...entry.enemies]) engaged.add(id);
    return !known;
  });
}

/** The most important lines of the brief, for the run or for as much of its end as is quick to read. */
function tasteOf(
  before: Campaign,
  after: Campaign,
  causes: JournalEntry[],
): { lines: ReturnType<typeof draftItemsSince>; isWholeRun: boolean } {
  let read = 0;
  const tooEarly = after.journal.findLastIndex(
    ({ entries }) => (read += entries.length) > MOST_ENTRIES_READ,
  );
  const journal = after.journal.slice(Math.max(0, tooEarly));
  const today = before.journal.at(-1);
  const start = {
    date: before.date,
    entry: today?.date === before.date ? today.entries.length : 0,
  };
  const lines = draftItemsSince({ ...after, journal }, start)
    .filter(
      ({ sources, isRepeat }) => !isRepeat && !sources.every(({ entry }) => causes.includes(entry)),
    )
    .slice(0, MOST_LINES);
  return { lines, isWholeRun: (journal[0]?.date ?? start.date) <= start.date };
}

/** Why a run stopped, and a taste of the brief. */
export function RunEndedCard({
  before,
  after,
  causes,
}: Extract<Selection, { kind: 'run-ended' }>): ReactElement {
  // Weighing the entries takes a while, so the card and the map are shown first.
  const isShown = useDeferredValue(after, before) === after;
  const taste = useMemo(
    () => (isShown ? tasteOf(before, after, causes) : null),
    [isShown, before, after, causes],
  );
  const days = daysBetween(before.date, after.date);

  useEffect(() => {
    if (causes[0]?.at) showHex(causes[0].at);
  }, [causes]);

  return (
    <InspectorCard
      title={days > 0 ? `${pluralize(days, 'day')} later` : 'A shift later'}
      subtitle={
        days > 0
          ? `${dayText(after, before.date)} to ${dayText(after, after.date)}`
          : dayText(after, after.date)
      }
      footer={
        <Buttons>
          <Button look="primary" icon={ScrollText} onClick={ACTIONS.brief.run}>
            Open the brief
          </Button>
          <Button icon={FastForward} onClick={runUntilSomethingHappens}>
            Run until something happens
          </Button>
        </Buttons>
      }
    >
      {causes.length > 0 && (
        <Section>
          <Callout tone="warning" title="Time has stopped">
            {onePerBattle(causes).map((entry, index) => (
              <StopCause key={index} entry={entry} />
            ))}
            {causes.some(({ kind }) => kind === 'party-met') && (
              <Buttons>
                <Button onClick={() => select({ kind: 'party' })}>What the party meets</Button>
                <Button
                  tip="Runs a month from today. The brief will tell whom the party met."
                  onClick={() => void runMonthPastParty()}
                >
                  A month without such stops
                </Button>
              </Buttons>
            )}
          </Callout>
        </Section>
      )}
      {taste?.lines[0] && (
        <Section title={taste.isWholeRun ? 'Meanwhile' : 'Lately'}>
          {taste.lines.map((line) => (
            <div key={line.key}>
              <Muted>{itemLabel(after, line)}</Muted>
              <LineText line={line} />
            </div>
          ))}
        </Section>
      )}
      {taste?.lines.length === 0 && causes.length === 0 && (
        <Section>
          <Muted>
            Nothing of note has happened.
            {after.units.every(({ orders }) => !orders)
              ? ' Units act by themselves once they have standing orders, or their faction has an aim.'
              : ' A unit goes after an enemy only within its range, and if it alone has the odds that its orders ask.'}
          </Muted>
        </Section>
      )}
    </InspectorCard>
  );
}
