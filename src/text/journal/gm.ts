import { pluralize } from '../../util';
import { placeName } from '../../rules';
import type { Campaign, FieldValue, JournalEntryOf } from '../../rules';
import { settingName } from '../setting-labels';
import { capitalize, subjectAndVerb, formatNumber, men, namesOf, RULE_NAMES } from '../phrases';
import { rollText, text } from './formatter';
import type { JournalFormatters } from './formatter';

const MAX_LISTED = 12;

const FIELD_NAMES = new Map([
  ['sidc', 'symbol code'],
  ['id', 'code'],
  ['at', 'place'],
  ['afvs', 'AFVs'],
  ['size', 'class'],
  ['mutiny', 'mutiny factor'],
  ['commander.name', 'commander'],
  ['commander.ccr', 'CCR'],
  ['numbering.style', 'hex numbers'],
  ['km', 'km to a hex'],
  ['kind', 'kind of label'],
]);

function changeText(
  campaign: Campaign,
  { field, from, to }: JournalEntryOf<'edited'>['changes'][number],
): string {
  if (field === 'notes') return from ? 'notes rewritten' : 'notes written';
  if (field === 'blindTables') return 'the tables for blinds are changed';
  if (field === 'traits') return 'its cards and values are changed';
  if (field === 'label') return to ? `labelled “${String(to)}”` : 'its label is removed';
  if (field === 'picture') return to ? 'a picture is laid under it' : 'its picture is removed';
  const show = (value: FieldValue): string => {
    if (Array.isArray(value)) return placeName(campaign, value);
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    if (typeof value === 'number') return formatNumber(value);
    const isFaction = ['faction', 'owner', 'holder'].includes(field);
    return (isFaction && campaign.factions.find(({ id }) => id === value)?.name) || value || 'none';
  };
  const setting = settingName(field);
  if (setting) return `“${setting}” ${show(from)} → ${show(to)}`;
  const label =
    FIELD_NAMES.get(field) ??
    field.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll('.', ': ');
  return `${label} ${show(from)} → ${show(to)}`;
}

export const GM_FORMATTERS = {
  merged: ({ unit, into, morale, ...entry }) =>
    text(
      `${unit.name} is merged into ${into.name}.`,
      `${men(entry.men)} in all; morale ${formatNumber(morale.from)} → ${formatNumber(morale.to)}.`,
    ),
  split: ({ unit, part, afvs, commander, ccr, ...entry }) =>
    text(
      `${part.name} is split from ${unit.name}.`,
      `${men(entry.men)} and ${pluralize(afvs, 'AFV')} under ${commander}, CCR by ${rollText('D6', ccr)}.`,
    ),
  event: ({ title, units, at }, place) =>
    text(
      /[.!?]$/.test(title) ? title : `${title}.`,
      units.length > 0 &&
        (at
          ? `${subjectAndVerb(units, 'arrives', 'arrive')} at ${place}.`
          : `${subjectAndVerb(units, 'waits', 'wait')} off the map, to be placed.`),
    ),
  'event-refused': ({ title, number, reason }) =>
    text(`Command ${number} of “${title}” is refused, and changes nothing.`, capitalize(reason)),
  mustered: ({ added, changed, names }) =>
    text(
      `The roster: ${[added > 0 && `${pluralize(added, 'unit')} added`, changed > 0 && `${pluralize(changed, 'unit')} changed`].filter(Boolean).join(', ')}.`,
      `${names.join(', ')}${added + changed > names.length ? '…' : '.'}`,
    ),
  rated: ({ units }) =>
    text(
      `Ratings are rolled for ${namesOf(units)}.`,
      ...units
        .slice(0, MAX_LISTED)
        .map(
          ({ name, morale, ccr }) =>
            `${name}: ${[morale && `morale by ${rollText('D6', morale)}`, ccr && `CCR by ${rollText('D6', ccr)}`].filter(Boolean).join(', ')}.`,
        ),
      units.length > MAX_LISTED && 'The roster shows the rest.',
    ),
  added: ({ subject, name }) => text(`New ${subject}: ${name}.`),
  removed: ({ subject, name }) =>
    text(subject === 'stragglers' ? `The stragglers of ${name} are gone.` : `${name} is removed.`),
  edited: ({ subject, at, name, changes }, place, campaign) => {
    const listed = changes.slice(0, MAX_LISTED).map((change) => changeText(campaign, change));
    const more = changes.length > MAX_LISTED ? `, and ${changes.length - MAX_LISTED} more` : '';
    return text(
      `${subject === 'map' && at ? capitalize(place) : name}: ${listed.join(', ')}${more}.`,
    );
  },
  'war-started': ({ sides }) =>
    text(
      `War breaks out between ${namesOf(sides)}.`,
      ...sides.map(
        (side) => `${side.name} has ${pluralize(side.towns, 'town')} and ${men(side.men)}.`,
      ),
    ),
  related: ({ factions, relation }) => text(`${namesOf(factions)} are now ${relation}.`),
  override: ({ rule, reason }) =>
    text(`The GM overrides a rule of ${RULE_NAMES[rule].toLowerCase()}.`, reason),
} satisfies Partial<JournalFormatters>;
