import { Command } from 'cmdk';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { factionById, groundOf, viewerName, viewersOf } from '../../rules';
import { normalizeText, rankBy } from '../../util';
import type { Campaign } from '../../rules';
import { closeDialog, goToHex, goToUnit, select, useAppStore, viewAs } from '../../store';
import { ALL_ACTIONS } from '../actions/all';
import styles from './Search.module.css';

/** Of the campaign's things, which must not crowd out the commands. */
const MOST_SHOWN = 30;

interface Find {
  label: string;
  note: string;
  /** Other words that find it. */
  also?: string[];
  disabled?: boolean;
  run: () => void;
}

function findsFor(campaign: Campaign, query: string): Find[] {
  const ground = groundOf(campaign.map);
  const things: Find[] = [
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
  const actions = ALL_ACTIONS.flatMap((action): Find[] => {
    const { label, keys, run, available, disabledReason } = action;
    const also = [action.keywords ?? '', ...(action.commands ?? [])];
    if (available?.() ?? true) return [{ label, note: keys?.[0] ?? '', also, run }];
    return disabledReason && query
      ? [{ label, note: disabledReason, also, run, disabled: true }]
      : [];
  });
  const words = query.split(/\s+/).map(normalizeText);
  const rank = ({ label }: Find): number =>
    normalizeText(label) === normalizeText(query)
      ? 0
      : normalizeText(label).startsWith(normalizeText(query))
        ? 1
        : 2;
  const matches = ({ label, note, also = [], disabled }: Find): boolean =>
    words.every((word) =>
      [label, disabled ? '' : note, ...also].some((text) => normalizeText(text).includes(word)),
    );
  const best = (finds: Find[]): Find[] => rankBy(finds.filter(matches), rank);
  const hex = ground.numbered(query);
  return [
    ...(hex
      ? [{ label: `Hex ${ground.number(hex)}`, note: ground.terrain(hex), run: () => goToHex(hex) }]
      : []),
    ...best([...best(things).slice(0, MOST_SHOWN), ...actions]),
  ];
}

export function Search(): ReactElement {
  const campaign = useAppStore((table) => table.campaign);
  const [query, setQuery] = useState('');
  return (
    <Command className={styles.search} label="Find" shouldFilter={false} loop>
      <Command.Input
        placeholder="A unit, a town, a hex number or a command"
        value={query}
        onValueChange={setQuery}
      />
      <Command.List>
        <Command.Empty>Nothing goes by that name.</Command.Empty>
        {findsFor(campaign, query).map(({ label, note, disabled, run }, index) => (
          <Command.Item
            key={`${index} ${label}`}
            value={`${index} ${label}`}
            disabled={disabled}
            onSelect={() => {
              closeDialog();
              run();
            }}
          >
            {label} <small>{note}</small>
          </Command.Item>
        ))}
      </Command.List>
    </Command>
  );
}
