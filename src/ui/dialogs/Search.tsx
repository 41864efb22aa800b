import { Command } from 'cmdk';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { factionById, fold, groundOf, viewerName, viewersOf } from '../../rules';
import type { Campaign } from '../../rules';
import { goToHex, goToUnit, select, useTable, viewAs } from '../../store';
import { ALL_ACTIONS } from '../actions';
import { closeDialog } from './dialog-state';
import styles from './Search.module.css';

const MOST_SHOWN = 40;

interface Find {
  label: string;
  note: string;
  run: () => void;
}

function findsFor(campaign: Campaign, query: string): Find[] {
  const ground = groundOf(campaign.map);
  const everything: Find[] = [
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
    ...ALL_ACTIONS.filter(({ available }) => available?.() ?? true).map(({ label, keys, run }) => ({
      label,
      note: keys?.[0] ?? '',
      run,
    })),
  ];
  const words = query.split(/\s+/).map(fold);
  const rank = ({ label }: Find): number =>
    fold(label) === fold(query) ? 0 : fold(label).startsWith(fold(query)) ? 1 : 2;
  const hex = ground.numbered(query);
  return [
    ...(hex
      ? [{ label: `Hex ${ground.number(hex)}`, note: ground.terrain(hex), run: () => goToHex(hex) }]
      : []),
    ...everything
      .filter(({ label, note }) => words.every((word) => fold(label + note).includes(word)))
      .sort((a, b) => rank(a) - rank(b)),
  ].slice(0, MOST_SHOWN);
}

export function Search(): ReactElement {
  const campaign = useTable((table) => table.campaign);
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
        {findsFor(campaign, query).map(({ label, note, run }, index) => (
          <Command.Item
            key={`${index} ${label}`}
            value={`${index} ${label}`}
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
