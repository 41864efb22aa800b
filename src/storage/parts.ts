import type { Campaign } from '../rules';
import { reuseIfSame } from '../util';

// A campaign is stored as one part per field, with its history in pages, so that a save writes only
// what changed.

export type Parts = Map<string, unknown>;

const PAGED_FIELDS = ['journal', 'chronicle'];
const DAYS_PER_PAGE = 32;

/** A part's name is `:units`, or `64:journal` for the page that starts at item 64. */
export function splitIntoParts(campaign: Campaign): Parts {
  const parts: Parts = new Map();
  for (const [field, value] of Object.entries(campaign) as [string, unknown[]][]) {
    const paged = PAGED_FIELDS.includes(field);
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
  return a === b || (Array.isArray(a) && Array.isArray(b) && reuseIfSame<unknown>(a, b) === a);
}

/**
 * Rebuilds the campaign in the file format, so that files and the library share their validation
 * and migrations.
 */
export function joinParts(parts: Iterable<[string, unknown]>): unknown {
  const fields = new Map<string, unknown>();
  for (const [name, value] of parts) {
    const field = name.slice(name.indexOf(':') + 1);
    const before = fields.get(field);
    fields.set(field, Array.isArray(before) ? before.concat(value) : value);
  }
  return Object.fromEntries(fields);
}
