import type { Campaign } from '../rules';
import { isSameList } from '../util';
import { isHistoryField, packedDays, unpackDays } from './packed-history';
import type { HistoryDay } from './packed-history';

// A campaign is stored as one part per field, with its history in pages, so that a save writes only
// what changed. A part's name is `:units`, or `64:journal` for the page that starts at item 64.

export type Part = [name: string, value: unknown];

/** A campaign in the file format, so that files and the library share their checks and migrations. */
export interface JoinedParts {
  value: unknown;
  /** The fields of which a part is missing or fails its checksum. */
  damaged?: string[];
  /** All its history has passed a checksum, and needs no other check. */
  isHistorySound?: boolean;
}

const DAYS_PER_PAGE = 32;

export function isPage(name: string): boolean {
  return !name.startsWith(':');
}

export function splitIntoParts(campaign: Campaign): Map<string, unknown> {
  const parts = new Map<string, unknown>();
  for (const [field, value] of Object.entries(campaign) as [string, unknown[]][]) {
    const paged = isHistoryField(field);
    parts.set(`:${field}`, paged ? [] : value);
    for (let start = 0; paged && start < value.length;) {
      // Days that do not fill a page get a part each, because every edit changes the current day.
      const end = start + (start + DAYS_PER_PAGE < value.length ? DAYS_PER_PAGE : 1);
      parts.set(`${start}:${field}`, value.slice(start, end));
      start = end;
    }
  }
  return parts;
}

/** Compares by identity: campaigns are immutable, so anything that changed is a new object. */
export function isSamePart(a: unknown, b: unknown): boolean {
  return a === b || (Array.isArray(a) && Array.isArray(b) && isSameList<unknown>(a, b));
}

/** A part's value as the database keeps it. */
export function storedValue(name: string, value: unknown): unknown {
  return isPage(name) ? packedDays(value as HistoryDay[]) : value;
}

/** Joins parts as the database gave them back. An older record has its pages as plain lists. */
export function joinParts(parts: Part[]): JoinedParts {
  const [fields, damaged] = [new Map<string, unknown>(), new Set<string>()];
  let isHistorySound = true;
  for (const [name, stored] of parts) {
    const field = name.slice(name.indexOf(':') + 1);
    let value = stored;
    if (isHistoryField(field)) {
      if (!Array.isArray(stored)) value = unpackDays(field, stored);
      else if (stored.length > 0) isHistorySound = false;
      // No page is written empty.
      else if (isPage(name)) value = undefined;
    }
    const before = fields.get(field);
    if (value === undefined) damaged.add(field);
    else fields.set(field, Array.isArray(before) ? before.concat(value) : value);
  }
  return { value: Object.fromEntries(fields), damaged: [...damaged], isHistorySound };
}
