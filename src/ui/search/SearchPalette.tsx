import { Command } from 'cmdk';
import { useCallback, useMemo, useState } from 'react';
import type { ReactElement } from 'react';
import { storyText } from '../../reports';
import type { DatedEntry } from '../../reports';
import { dayText } from '../../rules';
import type { Campaign } from '../../rules';
import {
  closeDialog,
  isReadingHistory,
  select,
  showHex,
  useAppStore,
  useDialog,
  useIsReadingHistory,
} from '../../store';
import { useJournalSearch } from '../history/use-journal-search';
import type { SearchResult } from './matching';
import { searchResults } from './results';
import styles from './SearchPalette.module.css';

/** Fewer letters than this are in nearly every entry. */
const SHORTEST_JOURNAL_QUERY = 3;
const MOST_ENTRIES = 4;

function journalResults(campaign: Campaign, query: string, found: DatedEntry[]): SearchResult[] {
  const showAll = (): void => select({ kind: 'journal-search', query });
  const entries = found.slice(0, MOST_ENTRIES).map((line) => ({
    label: storyText(campaign, line),
    note: dayText(campaign, line.date),
    run(): void {
      showAll();
      if (line.entry.at) showHex(line.entry.at);
    },
  }));
  const all = { label: `Every entry with “${query}”`, note: 'Journal', run: showAll };
  return found.length > MOST_ENTRIES ? [...entries, all] : entries;
}

function choose({ run }: Pick<SearchResult, 'run'>): void {
  closeDialog();
  run();
}

export function SearchPalette(): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const [query, setQuery] = useState('');
  const words = query.trim().length < SHORTEST_JOURNAL_QUERY ? '' : query.trim();
  const { found, isDone } = useJournalSearch(campaign, words, MOST_ENTRIES + 1);
  const withPast = !useIsReadingHistory();
  const named = useMemo(
    () => searchResults(campaign, query, withPast),
    [campaign, query, withPast],
  );
  const results = [...named, ...journalResults(campaign, words, found)];
  const catchUp = useCallback(() => {
    const { text, isEntered } = useDialog.getState().typedAhead ?? {};
    if (!text) return;
    setQuery(text);
    const best = searchResults(useAppStore.getState().campaign, text, !isReadingHistory()).find(
      (each) => !each.disabled,
    );
    if (isEntered && best) choose(best);
  }, []);
  return (
    <Command ref={catchUp} className={styles.search} label="Find" shouldFilter={false} loop>
      <Command.Input
        autoFocus
        placeholder="A name, a hex number, a command, or words from a note or the journal"
        value={query}
        onValueChange={setQuery}
      />
      <Command.List>
        <Command.Empty>
          {isDone && withPast ? 'Nothing goes by that name.' : 'Searching the journal…'}
        </Command.Empty>
        {results.map(({ label, note, disabled, run }, index) => (
          <Command.Item
            key={`${index} ${label}`}
            value={`${index} ${label}`}
            disabled={disabled}
            onSelect={() => choose({ run })}
          >
            {label} <small>{note}</small>
          </Command.Item>
        ))}
      </Command.List>
    </Command>
  );
}
