import {
  activeViewer,
  exportCampaign,
  openDialog,
  openSample,
  select,
  toggleTheme,
  useAppStore,
} from '../../store';
import { chooseFiles } from '../choose-files';
import { importFiles } from '../import-file';
import type { Action } from './action';

export const CAMPAIGN_ACTIONS = {
  export: {
    label: 'Export the campaign',
    keywords: 'save download backup',
    keys: ['Ctrl+S'],
    run: () => void exportCampaign(),
  },
  import: {
    label: 'Import a campaign, units or a map…',
    keys: ['Ctrl+O'],
    run: () => chooseFiles(importFiles),
  },
  library: { label: 'Library, snapshots and copies…', run: () => openDialog('library') },
  rename: {
    label: 'Name and date of the campaign',
    keywords: 'rename',
    commands: ['edit-campaign'],
    run: () => select({ kind: 'campaign' }),
  },
  ownCalendar: {
    label: 'Your own months, weekdays and era…',
    commands: ['set-calendar'],
    keywords: 'a calendar of your own, fantasy invented',
    run: () => openDialog('own-calendar'),
  },
  new: { label: 'New campaign…', run: () => openDialog('new') },
  print: {
    label: 'Print the map, or save it as PNG…',
    keywords: 'handout players',
    run: () => openDialog('print'),
  },
  printCurrent: {
    label: 'Print the brief if it is open, or else the map',
    keys: ['Ctrl+P'],
    run() {
      const state = useAppStore.getState();
      const isBrief = state.selection.kind === 'brief' && !activeViewer(state);
      openDialog(isBrief ? 'brief' : 'print');
    },
  },
  sample: { label: 'Open a fresh sample', run: () => void openSample() },
  bzura: {
    label: 'Sample: Poland 1939, with blinds and corps',
    run: () => void openSample('bzura'),
  },
  gettysburg: {
    label: 'Sample: Gettysburg 1863, with cohesion',
    run: () => void openSample('gettysburg'),
  },
  aldmark: {
    label: 'Sample: Aldmark, an invented kingdom',
    run: () => void openSample('aldmark'),
  },
  rules: { label: 'The rules in force', run: () => openDialog('rules') },
  settings: {
    label: 'Period, house rules and numbers',
    keywords: 'settings options era unit types travel modes speeds equipment',
    commands: ['set-period', 'edit-settings', 'edit-system'],
    run: () => openDialog('settings'),
  },
  theme: { label: 'Switch between light and dark', run: toggleTheme },
  search: {
    label: 'Find a unit, town or command',
    keys: ['/', 'Ctrl+K'],
    run: () => openDialog('search'),
  },
  keys: {
    label: 'List the keys',
    keywords: 'help shortcuts',
    keys: ['?'],
    run: () => openDialog('keys'),
  },
} satisfies Record<string, Action>;
