import { distance } from '../hex';
import type { Hex } from '../hex';
import { groundOf, PARTY } from '../rules';
import { idsOf, rankBy } from '../util';
import {
  addFaction,
  addWaypoint,
  backToToday,
  dispatch,
  draftPlans,
  exportAs,
  exportCampaign,
  formUnder,
  hexInTheMiddle,
  lastDigest,
  lookBackTo,
  NOTHING,
  notify,
  openEditor,
  openSample,
  pickUp,
  redo,
  runMonth,
  select,
  selectedHex,
  selectedUnits,
  showPlayers,
  showWholeMap,
  startSending,
  toggleSetUp,
  toggleSupplyNet,
  toggleTheme,
  toggleWinterQuarters,
  undo,
  useAppStore,
  usePreferences,
  viewAsNext,
  viewerOnShow,
  zoomBy,
} from '../store';
import { bringFiles, chooseFiles, MAP_FILES, ROSTER_FILES } from './import-file';
import { openDialog } from './dialogs/dialog-state';
import { toggleRoster } from './dock';

/** Something that the GM can do from a button, from its key, or by searching for it. */
export interface Action {
  label: string;
  /** The first is the one shown. */
  keys?: string[];
  run: () => void;
  /** Without this, it can always be done. */
  available?: () => boolean;
  /** Other words by which the search palette finds it. */
  also?: string;
  /** What the search palette says while it cannot. */
  needs?: string;
}

function selection(): string[] {
  const table = useAppStore.getState();
  return idsOf(selectedUnits(table.campaign, table.selection));
}

export function onSelection(run: (units: string[]) => unknown): Omit<Action, 'label'> {
  return {
    run: () => void run(selection()),
    available: () => selection().length > 0,
    needs: 'Select a unit first',
  };
}

/** The selected hex or unit, or else the town nearest the middle of the window. */
function placeInMind(): Hex {
  const table = useAppStore.getState();
  const { campaign } = table;
  const { grid } = groundOf(campaign.map);
  const middle = hexInTheMiddle();
  return (
    selectedHex(table) ??
    rankBy(campaign.towns, ({ at }) => distance(grid, at, middle))[0]?.at ??
    middle
  );
}

const ZOOM_STEP = 1.35;

export const ACTIONS = {
  shift: {
    label: 'Next shift',
    keys: ['N'],
    run: () => void dispatch({ do: 'advance', shifts: 1, fight: usePreferences.getState().fight }),
  },
  day: {
    label: 'Next day',
    keys: ['D'],
    run: () => void dispatch({ do: 'advance', days: 1, fight: usePreferences.getState().fight }),
  },
  month: { label: 'Next month of war', run: runMonth },
  run: {
    label: 'Run until something happens, or to a date',
    keys: ['R'],
    run: () => select({ kind: 'advance' }),
  },
  digest: {
    label: 'Digest of the last advance',
    keys: ['G'],
    run: () => select(lastDigest(useAppStore.getState()) ?? NOTHING),
    available: () => lastDigest(useAppStore.getState()) !== null,
  },
  calendar: { label: 'Calendar', keys: ['C'], run: () => openDialog('calendar') },
  lookBack: {
    label: 'Look back at an earlier day',
    keys: ['L'],
    run: () => (useAppStore.getState().lookingBack ? backToToday() : lookBackTo(Infinity)),
    available: () => useAppStore.getState().campaign.chronicle.length > 0,
  },
  news: {
    label: 'News for the table',
    keys: ['I'],
    run: () => {
      const { campaign, selection } = useAppStore.getState();
      const followsParty = campaign.party && selection.kind !== 'hex' && selection.kind !== 'units';
      select(followsParty ? { kind: 'party-news' } : { kind: 'news', at: placeInMind() });
    },
  },
  viewAs: { label: 'View as the next faction, or the party', keys: ['V'], run: viewAsNext },
  players: {
    label: 'Open the players’ window',
    run: () => {
      const table = useAppStore.getState();
      const viewer = viewerOnShow(table) ?? (table.campaign.party ? PARTY : null);
      showPlayers(viewer, true);
      if (!viewer)
        notify({
          tone: 'info',
          title: 'Now choose whose view it shows',
          lines: ['That is under “Players see”, above.'],
        });
    },
  },
  party: {
    label: 'Place or move the party',
    run: () => pickUp({ name: 'party', dragging: false }),
  },
  undo: { label: 'Undo', keys: ['Ctrl+Z'], run: undo },
  redo: { label: 'Redo', keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], run: redo },

  send: {
    label: 'Move or march the selection',
    also: 'send',
    keys: ['M'],
    ...onSelection(startSending),
  },
  waypoint: {
    label: 'Add a waypoint while moving',
    keys: ['Space', 'W'],
    run: addWaypoint,
    available: () => useAppStore.getState().tool.name === 'send',
  },
  plans: {
    label: 'Three plans for the selected unit',
    ...onSelection(([unit]) => unit && draftPlans(unit)),
  },
  halt: {
    label: 'Cancel the march',
    keys: ['H'],
    ...onSelection((unit) => dispatch({ do: 'halt', unit })),
  },
  encamp: {
    label: 'Encamp',
    keys: ['E'],
    ...onSelection((unit) => dispatch({ do: 'encamp', unit })),
  },
  remove: {
    label: 'Remove the selected units',
    keys: ['Delete'],
    ...onSelection((unit) => dispatch({ do: 'remove-unit', unit })),
  },

  form: { label: 'Group the selected units under a new headquarters', ...onSelection(formUnder) },
  duplicate: {
    label: 'Duplicate the selected units',
    ...onSelection((unit) => dispatch({ do: 'duplicate', unit })),
  },
  rollRatings: {
    label: 'Roll morale and CCR for the selected units',
    ...onSelection((unit) => dispatch({ do: 'roll-ratings', unit })),
  },

  roster: { label: 'Show or hide the roster', keys: ['O'], run: toggleRoster },
  muster: {
    label: 'Import units from a spreadsheet or ORBAT Mapper…',
    run: () => openDialog('muster'),
  },
  csv: { label: 'Export the roster as CSV, with commas', run: () => void exportAs('csv') },
  csvSemicolons: {
    label: 'Export the roster as CSV, with semicolons',
    run: () => void exportAs('csv', { separator: ';' }),
  },
  orbat: { label: 'Export the roster for ORBAT Mapper', run: () => void exportAs('orbat') },
  ics: { label: 'Export the calendar (.ics)', run: () => void exportAs('ics') },
  papers: { label: 'Print unit cards or a situation report…', run: () => openDialog('papers') },

  supply: { label: 'Show or hide a supply net', keys: ['S'], run: toggleSupplyNet },
  winter: { label: 'Show or hide winter quarters', keys: ['Q'], run: toggleWinterQuarters },
  setUp: { label: 'Set-up mode: place counters freely', keys: ['P'], run: toggleSetUp },
  addUnit: { label: 'Add a unit', keys: ['U'], run: () => pickUp({ name: 'add', what: 'unit' }) },
  addTown: { label: 'Add a town', keys: ['T'], run: () => pickUp({ name: 'add', what: 'town' }) },
  addFaction: {
    label: 'Add a faction',
    run() {
      const id = addFaction();
      if (id) select({ kind: 'faction', id });
    },
  },
  editMap: {
    label: 'Edit the map',
    keys: ['B'],
    run: () =>
      useAppStore.getState().selection.kind === 'editor' ? select(NOTHING) : openEditor(),
  },
  giveTowns: { label: 'Give towns to a faction', run: () => openEditor('sides') },
  drawLines: { label: 'Draw or cut roads, railways and rivers', run: () => openEditor('lines') },
  frame: { label: 'Grow or crop the map; hex numbers and scale', run: () => openEditor('frame') },
  picture: { label: 'Lay a picture under the map', run: () => openEditor('picture') },
  zoomIn: { label: 'Zoom in', keys: ['+', '='], run: () => zoomBy(ZOOM_STEP) },
  zoomOut: { label: 'Zoom out', keys: ['-'], run: () => zoomBy(1 / ZOOM_STEP) },
  wholeMap: { label: 'Show the whole map', keys: ['0'], run: showWholeMap },

  export: {
    label: 'Export the campaign',
    also: 'save download backup',
    keys: ['Ctrl+S'],
    run: exportCampaign,
  },
  import: {
    label: 'Import a campaign, units or a map…',
    keys: ['Ctrl+O'],
    run: () => chooseFiles(`${ROSTER_FILES},${MAP_FILES}`, bringFiles),
  },
  library: { label: 'Library, snapshots and copies…', run: () => openDialog('library') },
  rename: {
    label: 'Name and date of the campaign',
    also: 'rename',
    run: () => select({ kind: 'campaign' }),
  },
  new: { label: 'New campaign…', run: () => openDialog('new') },
  print: {
    label: 'Print the map, or save it as PNG…',
    also: 'handout players',
    run: () => openDialog('print'),
  },
  printOpen: {
    label: 'Print the news if it is open, or else the map',
    keys: ['Ctrl+P'],
    run() {
      const table = useAppStore.getState();
      const isNews = table.selection.kind.endsWith('news') && !viewerOnShow(table);
      openDialog(isNews ? 'news' : 'print');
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
  rules: { label: 'The rules in force', run: () => openDialog('rules') },
  settings: { label: 'House rules and numbers', run: () => openDialog('settings') },
  theme: { label: 'Switch between light and dark', run: toggleTheme },
  search: {
    label: 'Find a unit, town or command',
    keys: ['/', 'Ctrl+K'],
    run: () => openDialog('search'),
  },
  keys: {
    label: 'List the keys',
    also: 'help shortcuts',
    keys: ['?'],
    run: () => openDialog('keys'),
  },
} satisfies Record<string, Action>;

export const ALL_ACTIONS: Action[] = Object.values(ACTIONS);

/** `Undo (Ctrl+Z)` */
export function tipOf({ label, keys }: Pick<Action, 'label' | 'keys'>): string {
  return keys ? `${label} (${keys[0]})` : label;
}
