import stringify from 'json-stringify-pretty-compact';
import {
  calendarSchema,
  campaignSchema,
  completeCampaign,
  dayText,
  FORMAT,
  isDay,
  ORDINARY,
  pathText,
  readDate,
  startingOn,
  VERSION,
  VIEW_FORMAT,
} from '../../rules';
import { normalizeText, sum } from '../../util';
import type { Campaign, Problem, View } from '../../rules';
import { findInconsistencies } from './consistency';
import { withPeriodDefaults } from './period-defaults';
import { soundHistoryOf } from './sound-history';
import { normalizeSpelling } from './spelling';
import { toDataUrl } from '../picture-file';
import type { PictureFile } from '../picture-file';
import { FileError } from '../parsing/file-error';
import type { JsonSource } from '../parsing/json';
import { checkLeniently, isRecord } from '../parsing/lenient-check';
import { MAX_CAMPAIGN_MB, requireReadableSize } from '../parsing/text';

export interface Opened {
  campaign: Campaign;
  picture?: PictureFile;
  /** Warnings that did not stop the file from opening. */
  notes: string[];
}

/** An item or a field of unchecked JSON. Keys are normalized, so `field` must be in lower case. */
export function valueAt(value: unknown, field: PropertyKey): unknown {
  if (Array.isArray(value)) return value[Number(field)];
  const entries = isRecord(value) ? Object.entries(value) : [];
  return entries.find(([key]) => normalizeText(key) === field)?.[1];
}

export function isFromNewerVersion(value: unknown): boolean {
  return Number(valueAt(value, 'version')) > VERSION;
}

function requireSupportedFormat(value: unknown): void {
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
export function describeProblem(
  { value, lineOf }: Partial<JsonSource>,
  { path, cause }: Problem,
): string {
  if (path.length === 0) return `The file ${cause}.`;
  const item = path.slice(0, 2).reduce(valueAt, value);
  const name = valueAt(item, 'name') ?? valueAt(item, 'id');
  const line = lineOf ? `Line ${lineOf(path)}, ` : '';
  return `${line}${pathText(path)}${typeof name === 'string' && name ? ` (${name.slice(0, 60)})` : ''}: ${cause}.`;
}

export function unknownFieldsNote(unknownFields: PropertyKey[][]): string[] {
  const fields = new Map(unknownFields.toReversed().map((path) => [path.at(-1), pathText(path)]));
  // `$schema` is not a mistake: editors use it to find the JSON Schema.
  fields.delete('$schema');
  if (fields.size === 0) return [];
  const list = [...fields.values()].toReversed().slice(0, 8).join(', ');
  return [`These fields mean nothing to Cantonment, and may be misspelt: ${list}.`];
}

/** Gives a file that is dated as in `2 August 216 BC` the calendar that such a year needs. */
function withAnyYear(value: unknown): unknown {
  if (!isRecord(value) || value.calendar || typeof value.date !== 'string' || isDay(value.date))
    return value;
  const date = readDate(ORDINARY, value.date);
  return 'cause' in date ? value : { ...value, ...startingOn(date) };
}

/** Checks and opens a campaign that is already parsed, such as one from the browser's database. */
export function restoreCampaign(source: Pick<JsonSource, 'value'> & Partial<JsonSource>): Opened {
  requireSupportedFormat(source.value);
  const toError = (problems: Problem[]): FileError =>
    FileError.of(problems, (problem) => describeProblem(source, problem));

  const km = valueAt(valueAt(source.value, 'map'), 'km');
  const value = withAnyYear(withPeriodDefaults(source.value, km));
  const calendar = calendarSchema.safeParse(valueAt(value, 'calendar')).data ?? null;
  const history = soundHistoryOf(value);
  const rest = history ? { ...(value as object), journal: [], chronicle: [] } : value;
  const checked = checkLeniently(campaignSchema, rest, { calendar });
  if ('problems' in checked) throw toError(checked.problems);
  const campaign = normalizeSpelling(completeCampaign({ ...checked.value, ...history }));
  const problems = findInconsistencies(campaign);
  if (problems.length > 0) throw toError(problems);
  return { campaign, notes: unknownFieldsNote(checked.unknownFields) };
}

/**
 * Holds the picture as a data URL. It is written last, so that the rest is readable in an editor.
 */
export const PICTURE_FIELD = 'pictureData';

const INDENT = '  ';

/** A JSON array with one item on each line. `stringify` would take seconds on years of history. */
function* piecesOfList<Item>(
  items: Item[],
  depth: number,
  write: (item: Item) => string = JSON.stringify,
): Generator<string> {
  const margin = `\n${INDENT.repeat(depth)}`;
  for (const [index, item] of items.entries())
    yield `${index === 0 ? '[' : ','}${margin}${INDENT}${write(item)}`;
  yield items.length === 0 ? '[]' : `${margin}]`;
}

function stringifyDay({ entries, ...day }: Campaign['journal'][number]): string {
  return `${JSON.stringify(day).slice(0, -1)},"entries":${[...piecesOfList(entries, 2)].join('')}}`;
}

/** The text of `writeCampaign`, with a piece for each day, so that a page can pause between them. */
export function* piecesOfCampaign(
  campaign: Campaign | View,
  picture?: PictureFile,
): Generator<string> {
  const startOf = (field: string): string => `,\n${INDENT}"${field}": `;
  const rest = { ...campaign, journal: undefined, chronicle: undefined };
  yield stringify(rest, { maxLength: 120 }).slice(0, -2);
  if (campaign.format === FORMAT) {
    yield startOf('journal');
    yield* piecesOfList(campaign.journal, 1, stringifyDay);
    yield startOf('chronicle');
    yield* piecesOfList(campaign.chronicle, 1);
  }
  if (picture && picture.id === campaign.map.picture?.id)
    yield `${startOf(PICTURE_FIELD)}"${toDataUrl(picture)}"`;
  yield '\n}\n';
}

/**
 * The file text of a campaign or a players' view, including the map's picture. It throws a
 * FileError rather than return a text that is too long to be opened.
 */
export function writeCampaign(campaign: Campaign | View, picture?: PictureFile): string {
  const pieces = [...piecesOfCampaign(campaign, picture)];
  const bytes = sum(pieces, (piece) => new TextEncoder().encode(piece).length);
  requireReadableSize(bytes, MAX_CAMPAIGN_MB);
  return pieces.join('');
}

/** Without the characters that some file system forbids. */
export function safeFileName(text: string): string {
  const safe = text.replace(/[\p{C}<>:"/\\|?*\s]+/gu, ' ').replace(/^[\s.]+/, '');
  return [...safe].slice(0, 60).join('').trim() || 'Campaign';
}

/** `Upper Silesia 2000-07-01.json`, or with a calendar `Eastmarch 3 Frostfall 412.json`. */
export function fileNameOf(
  { name, date, calendar }: Pick<Campaign, 'name' | 'date' | 'calendar'>,
  extension: string = 'json',
): string {
  const day = calendar ? safeFileName(dayText({ calendar }, date)) : date;
  return `${safeFileName(name)} ${day}.${extension}`;
}
