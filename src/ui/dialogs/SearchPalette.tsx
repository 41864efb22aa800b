import { Command } from 'cmdk';
import { useCallback, useState } from 'react';
import type { ReactElement } from 'react';
import { factionById, groundOf, viewerName, viewersOf } from '../../rules';
import { normalizeText, sortBy } from '../../util';
import type { Campaign } from '../../rules';
import { closeDialog, goToHex, goToUnit, select, useAppStore, viewAs } from '../../store';
import { ALL_ACTIONS } from '../actions/all';
import styles from './SearchPalette.module.css';
import { takeTypedAhead } from './type-ahead';

/**
 * The limit on units, towns and other campaign items, so that they do not crowd out the actions.
 */
const MAX_CAMPAIGN_RESULTS = 30;

interface SearchResult {
  label: string;
  note: string;
  /** Other words that find it. */
  keywords?: string[];
  disabled?: boolean;
  run: () => void;
}

function searchResults(campaign: Campaign, query: string): SearchResult[] {
  const ground = groundOf(campaign.map);
  const campaignItems: SearchResult[] = [
    ...campaign.units.map((unit) => ({
      label: unit.name,
      note: `${factionById(campaign, unit.faction).name} · ${unit.id}`,
      run: () => goToUnit(unit),
    })),
    ...campaign.towns.map(({ name, at }) => ({
      label: name,
      note: `Town · ${ground.number(at)}`,
      run: () => goToHex(at),
    })),
    ...campaign.map.labels.map(({ text, at }) => ({
      label: text,
      note: `Label · ${ground.number(at)}`,
      run: () => goToHex(at),
    })),
    ...campaign.map.hexNotes.map(({ text, at }) => ({
      label: text.slice(0, 80),
      note: `Note · ${ground.number(at)}`,
      run: () => goToHex(at),
    })),
    ...campaign.factions.map(({ id, name }) => ({
      label: name,
      note: 'Faction',
      run: () => select({ kind: 'faction', id }),
    })),
    ...(campaign.party
      ? [{ label: campaign.party.name, note: 'The party', run: () => select({ kind: 'party' }) }]
      : []),
    ...viewersOf(campaign).map((viewer) => ({
      label: `View as ${viewerName(campaign, viewer)}`,
      note: '',
      run: () => viewAs(viewer),
    })),
  ];
  const actions = ALL_ACTIONS.flatMap((action): SearchResult[] => {
    const { label, keys, run, available, disabledReason } = action;
    const keywords = [action.keywords ?? '', ...(action.commands ?? [])];
    if (available?.() ?? true) return [{ label, note: keys?.[0] ?? '', keywords, run }];
    return disabledReason && query
      ? [{ label, note: disabledReason, keywords, run, disabled: true }]
      : [];
  });
  const words = query.split(/\s+/).map(normalizeText);
  const rank = ({ label }: SearchResult): number =>
    normalizeText(label) === normalizeText(query)
      ? 0
      : normalizeText(label).startsWith(normalizeText(query))
        ? 1
        : 2;
  const matches = ({ label, note, keywords = [], disabled }: SearchResult): boolean =>
    words.every((word) =>
      [label, disabled ? '' : note, ...keywords].some((text) => normalizeText(text).includes(word)),
    );
  const best = (results: SearchResult[]): SearchResult[] => sortBy(results.filter(matches), rank);
  const hex = ground.numbered(query);
  return [
    ...(hex
      ? [{ label: `Hex ${ground.number(hex)}`, note: ground.terrain(hex), run: () => goToHex(hex) }]
      : []),
    ...best([...best(campaignItems).slice(0, MAX_CAMPAIGN_RESULTS), ...actions]),
  ];
}

function choose({ run }: Pick<SearchResult, 'run'>): void {
  closeDialog();
  run();
}

export function SearchPalette(): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const [query, setQuery] = useState('');
  const catchUp = useCallback(() => {
    const { text, isEntered } = takeTypedAhead();
    if (!text) return;
    setQuery(text);
    const best = searchResults(useAppStore.getState().campaign, text).find(
      (each) => !each.disabled,
    );
    if (isEntered && best) choose(best);
  }, []);
  return (
    <Command ref={catchUp} className={styles.search} label="Find" shouldFilter={false} loop>
      <Command.Input
        autoFocus
        placeholder="A unit, a town, a hex number or a command"
        value={query}
        onValueChange={setQuery}
      />
      <Command.List>
        <Command.Empty>Nothing goes by that name.</Command.Empty>
        {searchResults(campaign, query).map(({ label, note, disabled, run }, index) => (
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
