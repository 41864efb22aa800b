import stringify from 'json-stringify-pretty-compact';
import {
  campaignSchema,
  completeCampaign,
  FORMAT,
  pathText,
  VERSION,
  VIEW_FORMAT,
} from '../../rules';
import { normalizeText } from '../../util';
import type { Campaign, Problem, View } from '../../rules';
import { inconsistencies } from './consistency';
import { respell } from './spelling';
import { toDataUrl } from '../picture-file';
import type { PictureFile } from '../picture-file';
import { FileError } from '../parsing/file-error';
import type { JsonSource } from '../parsing/json';
import { checkTyped, isRecord } from '../parsing/tidy';

export interface Opened {
  campaign: Campaign;
  picture?: PictureFile;
  /** Things worth knowing that did not stop the file from opening. */
  notes: string[];
}

export function valueAt(value: unknown, field: PropertyKey): unknown {
  if (Array.isArray(value)) return value[Number(field)];
  const entries = isRecord(value) ? Object.entries(value) : [];
  return entries.find(([key]) => normalizeText(key) === field)?.[1];
}

export function isFromNewerVersion(value: unknown): boolean {
  return Number(valueAt(value, 'version')) > VERSION;
}

function requireOurs(value: unknown): void {
  const [format, version] = [valueAt(value, 'format'), Number(valueAt(value, 'version'))];
  if (format === VIEW_FORMAT)
    throw new FileError([
      'This is a players’ view, which holds no campaign. The app opens it, to be looked at.',
    ]);
  if (typeof format !== 'string' || normalizeText(format) !== FORMAT) {
    throw new FileError([
      `This is not a Cantonment campaign: it does not say "format": "${FORMAT}".`,
    ]);
  }
  if (isFromNewerVersion(value)) {
    throw new FileError([
      `A newer Cantonment saved this campaign, in format version ${version}. This one reads up to version ${VERSION}.`,
    ]);
  }
}

/** `Line 12, units[3].morale (129th MRD): must be at most 6, not 9.` */
export function describe({ value, lineOf }: Partial<JsonSource>, { path, cause }: Problem): string {
  if (path.length === 0) return `The file ${cause}.`;
  const item = path.slice(0, 2).reduce(valueAt, value);
  const name = valueAt(item, 'name') ?? valueAt(item, 'id');
  const line = lineOf ? `Line ${lineOf(path)}, ` : '';
  return `${line}${pathText(path)}${typeof name === 'string' && name ? ` (${name.slice(0, 60)})` : ''}: ${cause}.`;
}

function noteOn(strangers: PropertyKey[][]): string[] {
  const fields = new Map(strangers.toReversed().map((path) => [path.at(-1), pathText(path)]));
  // Editors look for a file's schema there.
  fields.delete('$schema');
  if (fields.size === 0) return [];
  const list = [...fields.values()].toReversed().slice(0, 8).join(', ');
  return [`These fields mean nothing to Cantonment, and may be misspelt: ${list}.`];
}

/** Opens a campaign that is already data, as the browser stores it. */
export function restoreCampaign(source: Pick<JsonSource, 'value'> & Partial<JsonSource>): Opened {
  requireOurs(source.value);
  const refuse = (problems: Problem[]): FileError =>
    FileError.of(problems, (problem) => describe(source, problem));

  const checked = checkTyped(campaignSchema, source.value);
  if ('problems' in checked) throw refuse(checked.problems);
  const campaign = respell(completeCampaign(checked.value));
  const problems = inconsistencies(campaign);
  if (problems.length > 0) throw refuse(problems);
  return { campaign, notes: noteOn(checked.strangers) };
}

/** The file's last field, so that the rest can still be read in an editor. */
export const PICTURE_FIELD = 'pictureData';

const INDENT = '  ';

/** A line for each item. Years of history would take `stringify` seconds. */
function linesOf<Item>(
  items: Item[],
  depth: number,
  write: (item: Item) => string = JSON.stringify,
): string {
  if (items.length === 0) return '[]';
  const margin = `\n${INDENT.repeat(depth)}`;
  return `[${items.map((item) => `${margin}${INDENT}${write(item)}`).join(',')}${margin}]`;
}

function historyOf({ journal, chronicle }: Campaign): [string, string][] {
  const dayOf = ({ entries, ...day }: Campaign['journal'][number]): string =>
    `${JSON.stringify(day).slice(0, -1)},"entries":${linesOf(entries, 2)}}`;
  return [
    ['journal', linesOf(journal, 1, dayOf)],
    ['chronicle', linesOf(chronicle, 1)],
  ];
}

/** A campaign or a view, with its map's picture. */
export function writeCampaign(campaign: Campaign | View, picture?: PictureFile): string {
  const bulky = campaign.format === FORMAT ? historyOf(campaign) : [];
  if (picture && picture.id === campaign.map.picture?.id)
    bulky.push([PICTURE_FIELD, `"${toDataUrl(picture)}"`]);
  const rest = { ...campaign, ...Object.fromEntries(bulky.map(([field]) => [field, undefined])) };
  const ending = bulky.map(([field, text]) => `,\n${INDENT}"${field}": ${text}`).join('');
  return `${stringify(rest, { maxLength: 120 }).slice(0, -2)}${ending}\n}\n`;
}

/** `Upper Silesia 2000-07-01.json`, without the characters that some file system forbids. */
export function fileNameOf(
  { name, date }: Pick<Campaign, 'name' | 'date'>,
  extension: string = 'json',
): string {
  const safe = name.replace(/[\p{C}<>:"/\\|?*\s]+/gu, ' ').replace(/^[\s.]+/, '');
  return `${[...safe].slice(0, 60).join('').trim() || 'Campaign'} ${date}.${extension}`;
}
