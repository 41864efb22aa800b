import { inStacks, isPlaced, pausedBattleOf, targetsOf, townAt } from '../../rules';
import type { Command, Town } from '../../rules';
import {
  dispatch,
  findUnits,
  NOTHING,
  openBattle,
  openEditor,
  resumeBattle,
  select,
  selectedHex,
  selectedUnits,
  selectFormation,
  setPreference,
  useAppStore,
  usePreferences,
  viewAsNext,
} from '../../store';
import { ACTIONS, ALL_ACTIONS, onSelection } from '../actions';
import type { Action } from '../actions';
import { useDock } from '../dock';
import type { ListName } from '../dock';
import { focusSection } from '../focus';

// How the search palette reaches what has its button on a card, or on a page.

function onUnit(label: string, run: (unit: string) => unknown): Action {
  return { label, ...onSelection(([unit]) => unit && run(unit)) };
}

function onUnitCard(label: string, section: string): Action {
  return onUnit(label, (unit) => {
    select({ kind: 'units', ids: [unit] });
    focusSection(section);
  });
}

function selectedTown(): Town | undefined {
  const table = useAppStore.getState();
  const at = selectedHex(table);
  return at ? townAt(table.campaign, at) : undefined;
}

function onTown(label: string, run: (town: string) => unknown): Action {
  return {
    label,
    run: () => void run(selectedTown()?.id ?? ''),
    available: () => selectedTown() !== undefined,
    needs: 'Select a town first',
  };
}

function openHexCardAt(section: string): void {
  const at = selectedHex(useAppStore.getState());
  if (at) select({ kind: 'hex', at });
  focusSection(section);
}

function onHexCard(label: string, section: string): Action {
  return {
    label,
    run: () => openHexCardAt(section),
    available: () => selectedHex(useAppStore.getState()) !== null,
    needs: 'Select a hex first',
  };
}

function showList(list: ListName): void {
  select(NOTHING);
  useDock.setState({ list, listOpen: true });
}

/** The paused battle of the selected units, or else an attack on the first enemy beside them. */
function fightOfSelection(): (() => void) | null {
  const { campaign, selection } = useAppStore.getState();
  const ours = selectedUnits(campaign, selection).filter(isPlaced);
  const engaged = ours.find((unit) => pausedBattleOf(campaign, unit));
  if (engaged) return () => resumeBattle(engaged);
  const [theirs] = ours[0] ? inStacks(targetsOf(campaign, ours[0])) : [];
  return theirs ? () => openBattle(ours, theirs) : null;
}

const onPage = (label: string, { run }: Action): Action => ({ label, run });
const splitOrMerge = onUnitCard('Split the unit, or merge it', 'Split or merge');
const factions: Action = {
  label: 'Factions: names, colours, allies and enemies',
  run: () => showList('Factions'),
};
const contacts: Action = {
  label: 'Plant a false contact, or forget old ones',
  run() {
    viewAsNext();
    focusSection('False and old contacts');
  },
};
const events = onPage('Add or remove an event, or reinforcements', ACTIONS.calendar);
const terrain: Action = { label: 'Paint or fill terrain', run: () => openEditor('terrain') };

/** The compiler names any command that the palette cannot reach. */
const WAY_TO: Record<Command['do'], Action> = {
  move: ACTIONS.send,
  march: ACTIONS.send,
  halt: ACTIONS.halt,
  place: ACTIONS.setUp,
  advance: ACTIONS.run,
  battle: {
    label: 'Attack, or go on with a battle',
    also: 'fight',
    run: () => fightOfSelection()?.(),
    available: () => fightOfSelection() !== null,
    needs: 'Select a unit beside an enemy',
  },
  encamp: ACTIONS.encamp,
  decamp: { label: 'Break camp', ...onSelection((unit) => dispatch({ do: 'decamp', unit })) },
  forage: onUnit('Forage', (unit) => dispatch({ do: 'forage', unit })),
  take: onUnit('Take the town', (unit) => dispatch({ do: 'take', unit })),
  plan: ACTIONS.plans,
  orders: { label: 'Give standing orders', ...onSelection(() => focusSection('Standing orders')) },
  recruit: onUnitCard('Recruit volunteers, or press men', 'Recruit'),
  mistreat: onTown('Treat the town ill', (town) => dispatch({ do: 'mistreat', town })),
  merge: splitOrMerge,
  split: splitOrMerge,
  recall: onUnit('Recall a unit that is going home', (unit) => dispatch({ do: 'recall', unit })),
  schedule: events,
  unschedule: events,
  blind: onUnitCard('Make the unit a blind, or a dummy', 'Blind'),
  reveal: onUnit('Reveal the blind', (unit) => dispatch({ do: 'reveal', unit })),
  reconnoitre: {
    label: 'Reconnoitre a blind beside the unit',
    ...onSelection(() => focusSection('Enemies')),
  },
  party: ACTIONS.party,
  tell: onUnitCard('Show the unit to a side, or hide it', 'Seen by'),
  plant: contacts,
  forget: contacts,
  'add-unit': ACTIONS.addUnit,
  'list-elements': onUnitCard('List the unit’s elements', 'Elements'),
  'edit-unit': onUnitCard('Edit the unit card', 'Unit card'),
  'remove-unit': ACTIONS.remove,
  muster: ACTIONS.muster,
  form: ACTIONS.form,
  duplicate: ACTIONS.duplicate,
  'roll-ratings': ACTIONS.rollRatings,
  'add-town': ACTIONS.addTown,
  'edit-town': onTown('Edit the town', () => openHexCardAt('Town')),
  'remove-town': onTown('Remove the town', (town) => dispatch({ do: 'remove-town', town })),
  'add-faction': ACTIONS.addFaction,
  'edit-faction': factions,
  'remove-faction': factions,
  relate: factions,
  'edit-campaign': ACTIONS.rename,
  'edit-settings': ACTIONS.settings,
  'edit-system': ACTIONS.settings,
  'clear-stragglers': onHexCard('Clear stragglers away', 'Stragglers'),
  paint: terrain,
  fill: terrain,
  draw: ACTIONS.drawLines,
  cut: ACTIONS.drawLines,
  give: ACTIONS.giveTowns,
  annotate: onHexCard('Label the hex, or write a note on it', 'Label and notes'),
  'edit-ground': onHexCard('Fortify the hex, or set its ground', 'Ground'),
  'edit-map': ACTIONS.frame,
  'resize-map': ACTIONS.frame,
  'replace-map': onPage('Put another tool’s map under the campaign', ACTIONS.import),
};

const OTHERS: Action[] = [
  { label: 'Warnings: hunger, mutiny, winter and garrisons', run: () => showList('Warnings') },
  { label: 'List the towns', run: () => showList('Towns') },
  onPage('Take or restore a snapshot', ACTIONS.library),
  onPage('Keep a file on the disk up to date', ACTIONS.library),
  onPage('Open, duplicate or delete a campaign', ACTIONS.library),
  {
    label: 'Ask for my own dice, or stop asking',
    run: () => setPreference('realDice', !usePreferences.getState().realDice),
  },
  onUnit('Select the whole formation', (id) =>
    findUnits(useAppStore.getState().campaign, [id]).forEach(selectFormation),
  ),
];

/** Each action, with the commands that it leads to, which find it too. */
export const PALETTE = [...new Set([...ALL_ACTIONS, ...Object.values(WAY_TO), ...OTHERS])].map(
  (action) => ({
    ...action,
    words: [
      action.also ?? '',
      ...Object.entries(WAY_TO).flatMap(([name, way]) => (way === action ? [name] : [])),
    ],
  }),
);
