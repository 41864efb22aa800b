import type { Hex } from '../../hex';
import { count, placeName } from '../../rules';
import type { Campaign, Entry, EntryOf, FieldValue } from '../../rules';
import { endingText, roundText, withdrawalText } from './battle';
import type { EntryText } from './entry-text';
import {
  days,
  doing,
  figure,
  hexes,
  listOf,
  men,
  momentText,
  namesOf,
  RULE_NAMES,
  shortDay,
} from './phrases';
import { cutText } from './supply';

const FIELD_NAMES = new Map([
  ['id', 'code'],
  ['at', 'place'],
  ['afvs', 'AFVs'],
  ['size', 'class'],
  ['mutiny', 'mutiny factor'],
  ['commander.name', 'commander'],
  ['commander.ccr', 'CCR'],
  ['numbering.style', 'hex numbers'],
]);

function text(headline: string, ...details: (string | false | null)[]): EntryText {
  return { headline, details: details.filter((line) => typeof line === 'string') };
}

function editText(campaign: Campaign, { name, changes }: EntryOf<'edited'>): EntryText {
  const show = (field: string, value: FieldValue): string => {
    if (Array.isArray(value)) return placeName(campaign, value);
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    if (typeof value === 'number') return figure(value);
    const isFaction = ['faction', 'owner', 'holder'].includes(field);
    return (isFaction && campaign.factions.find(({ id }) => id === value)?.name) || value || 'none';
  };
  const parts = changes.map(({ field, from, to }) => {
    const label = FIELD_NAMES.get(field) ?? field.replace(/[A-Z]/g, ' $&').toLowerCase();
    return field === 'notes'
      ? 'notes rewritten'
      : `${label} ${show(field, from)} → ${show(field, to)}`;
  });
  return text(`${name}: ${parts.join(', ')}.`);
}

function nightText({ fed, onStores, hungry }: EntryOf<'night'>): EntryText {
  const parts = [
    `${count(fed, 'unit')} in supply`,
    ...(onStores > 0 ? [`${onStores} living on stores`] : []),
    ...(hungry > 0 ? [`${hungry} hungry`] : []),
  ];
  return text(`The night passes with ${listOf(parts)}.`);
}

/** An entry in the GM's words. */
export function entryText(campaign: Campaign, entry: Entry): EntryText {
  const named = (hex: Hex): string => placeName(campaign, hex);
  const place = entry.at ? named(entry.at) : 'the tray';
  switch (entry.kind) {
    case 'moved':
      return text(
        `${doing(entry.units, 'moves', 'move')} ${hexes(entry.hexes)}, from ${named(entry.from)} to ${place}.`,
      );
    case 'placed':
      return text(
        `${doing(entry.units, 'is', 'are')} ${entry.at ? `placed at ${place}` : 'taken off the map'}.`,
      );
    case 'ordered': {
      const [destination, ...waypoints] = entry.via.map(named).reverse();
      const via = waypoints.length > 0 ? ` by way of ${listOf(waypoints.reverse())}` : '';
      return text(
        `${doing(entry.units, 'sets', 'set')} out from ${place} for ${destination}${via}.`,
        `${hexes(entry.hexes)}${entry.roads ? ', keeping to the roads' : ''}; due on ${momentText(entry.arrives)}.`,
      );
    }
    case 'march-cancelled':
      return text(`The march of ${namesOf(entry.units)} is called off.`);
    case 'arrived':
      return text(`${entry.unit.name} arrives at ${place}.`);
    case 'contact':
      return text(
        `${entry.unit.name} halts at ${place}, in contact with ${namesOf(entry.enemies)}.`,
      );

    case 'night':
      return nightText(entry);
    case 'cut-off':
      return text(
        `${entry.unit.name} is cut off at ${place}.`,
        `${cutText(entry.cause, entry.by)} Supplies ${figure(entry.supplies.from)} → ${days(entry.supplies.to)}.`,
      );
    case 'hungry':
      return text(
        `${entry.unit.name} goes hungry at ${place}.`,
        `It has ${days(entry.supplies)} of supplies. Mutiny factor ${entry.mutiny.from} → ${entry.mutiny.to}.`,
      );
    case 'resupplied':
      return text(`${entry.unit.name} is fed again, by ${entry.source?.name ?? 'its camp'}.`);
    case 'encamped':
      return text(`${doing(entry.units, 'encamps', 'encamp')} at ${place}.`);
    case 'decamped':
      return text(`${doing(entry.units, 'breaks', 'break')} camp at ${place}.`);
    case 'foraged':
      return text(
        `${entry.unit.name} forages at ${place}.`,
        `${figure(entry.supports)} ÷ ${men(entry.men)} = ${days(entry.supports / entry.men)}; supplies ${figure(entry.supplies.from)} → ${figure(entry.supplies.to)}. The hex yields again on ${shortDay(entry.yieldsAgain)}.`,
        entry.town && `${entry.town.name} takes it as ill treatment.`,
      );

    case 'town-taken':
      return text(`${entry.unit.name} takes ${entry.town.name} for ${entry.faction.name}.`);
    case 'town-reverted':
      return text(
        `${entry.town.name} has no garrison, and goes back to ${entry.faction?.name ?? 'its own people'}.`,
      );

    case 'round':
      return roundText(entry, place);
    case 'withdrew':
      return withdrawalText(entry, place);
    case 'surrendered':
      return text(
        `${doing(entry.units, 'has', 'have')} nowhere to go: ${men(entry.men)} surrender at ${place}.`,
      );
    case 'battle-ended':
      return text(endingText(entry, place));

    case 'added':
      return text(`New ${entry.subject}: ${entry.name}.`);
    case 'removed':
      return text(
        entry.subject === 'stragglers'
          ? `The stragglers of ${entry.name} are gone.`
          : `${entry.name} is removed.`,
      );
    case 'edited':
      return editText(campaign, entry);
    case 'related':
      return text(`${namesOf(entry.factions)} are now ${entry.relation}.`);
    case 'override':
      return text(
        `The GM overrides a rule of ${RULE_NAMES[entry.rule].toLowerCase()}.`,
        entry.reason,
      );
  }
}
