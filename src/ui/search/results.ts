import { pastOf } from '../../reports';
import { dayText, factionById, groundOf, placeText, viewerName, viewersOf } from '../../rules';
import type { Campaign, NamedHex } from '../../rules';
import { goToHex, goToUnit, openDialog, select, viewAs } from '../../store';
import { findVillages } from '../../text';
import { normalizeText } from '../../util';
import { ALL_ACTIONS } from '../actions/all';
import { bestMatches, excerptOf } from './matching';
import type { SearchResult } from './matching';

/** The limits on what the campaign holds, so that it does not crowd out the actions. */
const MOST = { named: 30, lesser: 12, notes: 8 };

/** What can be found by name. The lesser names come after the actions that match as well. */
interface Names {
  main: SearchResult[];
  lesser: SearchResult[];
}

function placeNames(campaign: Campaign, query: string): Names {
  const { number } = groundOf(campaign.map);
  const place = (kind: string, { name, at }: NamedHex): SearchResult => ({
    label: name,
    note: `${kind} · ${number(at)}`,
    run: () => goToHex(at),
  });
  const words = query.split(/\s+/).map(normalizeText);
  const villages = findVillages(campaign, (key) => words.every((word) => key.includes(word)));
  return {
    main: [
      ...campaign.towns.map((town) => place('Town', town)),
      ...campaign.map.labels.map(({ text, at }) => place('Label', { name: text, at })),
    ],
    lesser: villages.map((village) => place('Village', village)),
  };
}

function openUnit({ units }: Campaign, code: string): void {
  const unit = units.find(({ id }) => id === code);
  if (unit) goToUnit(unit);
  else select({ kind: 'former-unit', code });
}

function peopleOf(campaign: Campaign, withPast: boolean): SearchResult[] {
  const past = withPast ? pastOf(campaign) : { units: [], commanders: [] };
  return [
    ...past.units.map(({ id, name, lastHeardOf }) => ({
      label: name,
      note: `Gone since ${dayText(campaign, lastHeardOf)}`,
      keywords: [id],
      run: () => openUnit(campaign, id),
    })),
    ...campaign.units.map((unit) => ({
      label: unit.commander.name,
      note: `Commands ${unit.name}`,
      keywords: [],
      run: () => goToUnit(unit),
    })),
    ...past.commanders.map(({ name, unit, killedOn }) => ({
      label: name,
      note: `Led ${unit.name}${killedOn ? `; killed ${dayText(campaign, killedOn)}` : ''}`,
      keywords: [],
      run: () => openUnit(campaign, unit.id),
    })),
  ];
}

function campaignNames(campaign: Campaign, query: string, withPast: boolean): Names {
  const { units, factions, party, events } = campaign;
  const places = placeNames(campaign, query);
  return {
    main: [
      ...units.map((unit) => ({
        label: unit.name,
        note: `${factionById(campaign, unit.faction).name} · ${unit.id}`,
        run: () => goToUnit(unit),
      })),
      ...places.main,
      ...factions.map(({ id, name }) => ({
        label: name,
        note: 'Faction',
        run: () => select({ kind: 'faction', id }),
      })),
      ...(party
        ? [{ label: party.name, note: 'The party', run: () => select({ kind: 'party' }) }]
        : []),
    ],
    lesser: [
      ...peopleOf(campaign, withPast),
      ...places.lesser,
      ...events.map(({ title, date }) => ({
        label: title,
        note: `On the calendar, ${dayText(campaign, date)}`,
        keywords: [],
        run: () => openDialog('calendar'),
      })),
    ],
  };
}

function notesWith(campaign: Campaign, query: string): SearchResult[] {
  const { units, towns, map, events, party } = campaign;
  const note = (text: string, on: () => string, run: () => void): SearchResult[] => {
    const label = text && excerptOf(text, query);
    return label ? [{ label, note: `Note ${on()}`, run }] : [];
  };
  return [
    ...units.flatMap((unit) =>
      note(
        unit.notes,
        () => `on ${unit.name}`,
        () => goToUnit(unit),
      ),
    ),
    ...towns.flatMap(({ notes, name, at }) =>
      note(
        notes,
        () => `on ${name}`,
        () => goToHex(at),
      ),
    ),
    ...map.hexNotes.flatMap(({ text, at }) =>
      note(
        text,
        () => placeText(campaign, at),
        () => goToHex(at),
      ),
    ),
    ...(party
      ? note(
          party.notes,
          () => `on ${party.name}`,
          () => select({ kind: 'party' }),
        )
      : []),
    ...events.flatMap(({ notes, title }) =>
      note(
        notes,
        () => `on ${title}`,
        () => openDialog('calendar'),
      ),
    ),
  ];
}

function actionsFor(query: string): SearchResult[] {
  return ALL_ACTIONS.flatMap((action): SearchResult[] => {
    const { label, keys, run, available, disabledReason } = action;
    const keywords = [action.keywords ?? '', ...(action.commands ?? [])];
    const note = keys?.[0] ?? '';
    if (available?.() ?? true) return [{ label, note, keywords: [note, ...keywords], run }];
    return disabledReason && query
      ? [{ label, note: disabledReason, keywords, run, disabled: true }]
      : [];
  });
}

/** All that a query finds, best first, but for journal entries. `withPast` adds those who are gone. */
export function searchResults(
  campaign: Campaign,
  query: string,
  withPast: boolean,
): SearchResult[] {
  const { main, lesser } = campaignNames(campaign, query, withPast);
  const views = viewersOf(campaign).map((viewer) => ({
    label: `View as ${viewerName(campaign, viewer)}`,
    note: '',
    run: () => viewAs(viewer),
  }));
  const { numbered, number } = groundOf(campaign.map);
  const hex = numbered(query);
  return [
    ...(hex
      ? [{ label: `Hex ${number(hex)}`, note: placeText(campaign, hex), run: () => goToHex(hex) }]
      : []),
    ...bestMatches(
      [
        ...bestMatches([...main, ...views], query).slice(0, MOST.named),
        ...actionsFor(query),
        ...(query.trim() ? bestMatches(lesser, query).slice(0, MOST.lesser) : []),
      ],
      query,
    ),
    ...notesWith(campaign, query).slice(0, MOST.notes),
  ];
}
