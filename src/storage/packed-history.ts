import { inflateSync } from 'fflate?copy';
import { freeze } from 'immer';
import { campaignSchema } from '../rules';
import type { Campaign, Day } from '../rules';
import { hashOf, once } from '../util';
import { mapInSlices } from './slices';

// History is most of an old campaign, and parsing ten years of it takes many seconds. So each day is
// stored as compressed JSON, and comes back as an object that unpacks itself when it is first read.

const HISTORY_FIELDS = ['journal', 'chronicle'] as const;
export type HistoryField = (typeof HISTORY_FIELDS)[number];

export function isHistoryField(field: string): field is HistoryField {
  return HISTORY_FIELDS.includes(field as HistoryField);
}

/** A day of the journal, or a night of the chronicle. */
export type HistoryDay = Campaign[HistoryField][number];

interface PackedDay {
  date: Day;
  /** The names of its other fields. */
  fields: string[];
  bytes: Uint8Array;
  /** The length of its JSON in bytes, which saves growing a buffer to unpack it. */
  size: number;
}

/** The checksum shows that the days are as they were written, without unpacking them. */
export interface PackedDays {
  days: PackedDay[];
  checksum: string;
}

/** Days never change, so each is compressed once, for all its saves, undo steps and snapshots. */
const packedForms = new WeakMap<HistoryDay, PackedDay>();

function encode(value: unknown): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(JSON.stringify(value));
}

async function packDay(day: HistoryDay): Promise<void> {
  // A save and a snapshot may be going through the same days at once.
  if (packedForms.has(day)) return;
  const json = encode(day);
  const deflated = new Response(json).body?.pipeThrough(new CompressionStream('deflate-raw'));
  packedForms.set(day, {
    date: day.date,
    fields: Object.keys(day).filter((field) => field !== 'date'),
    bytes: new Uint8Array(await new Response(deflated).arrayBuffer()),
    size: json.length,
  });
}

/** Compresses the days that are new. It comes before a transaction, which cannot wait for it. */
export async function packHistory(campaigns: Campaign[]): Promise<void> {
  const lists = new Set(campaigns.flatMap((each) => HISTORY_FIELDS.map((field) => each[field])));
  for (const days of lists)
    await mapInSlices<HistoryDay, unknown>(
      days.filter((day) => !packedForms.has(day)),
      packDay,
    );
}

function checksumOf(days: PackedDay[]): string {
  return hashOf(encode(days.map(({ bytes, ...rest }) => [hashOf(bytes), rest])));
}

/** Some days as they are stored. Their campaign must have been through `packHistory`. */
export function packedDays(days: HistoryDay[]): PackedDays {
  const packed = days.map((day) => {
    const form = packedForms.get(day);
    if (!form) throw new Error(`${day.date} has not been packed.`);
    return form;
  });
  return { days: packed, checksum: checksumOf(packed) };
}

function parseDay(list: HistoryField, { bytes, size }: PackedDay): Record<string, unknown> {
  const json = inflateSync(bytes, { out: new Uint8Array(size) });
  const day = JSON.parse(new TextDecoder().decode(json)) as HistoryDay;
  // The schema adds the defaults of any fields that are newer than the day.
  return freeze(campaignSchema.shape[list].unwrap().element.safeParse(day).data ?? day, true);
}

/** To all that read it, it is the frozen JSON that was packed. */
function lazyDay(list: HistoryField, packed: PackedDay): HistoryDay {
  const contents = once(() => parseDay(list, packed));
  const day = { date: packed.date };
  for (const field of packed.fields)
    Object.defineProperty(day, field, { enumerable: true, get: () => contents()[field] });
  packedForms.set(day, packed);
  return Object.freeze(day);
}

function isIntact(stored: unknown): stored is PackedDays {
  try {
    const { days, checksum } = stored as PackedDays;
    return checksumOf(days) === checksum;
  } catch {
    return false;
  }
}

/** The days of `packedDays`, from what the database gave back. Undefined if that is damaged. */
export function unpackDays(list: HistoryField, stored: unknown): HistoryDay[] | undefined {
  return isIntact(stored) ? stored.days.map((packed) => lazyDay(list, packed)) : undefined;
}
