import type { Campaign } from '../rules';
import { sharing } from '../util';

// A campaign is stored field by field, and its history page by page, so that a save writes only what changed.

export type Parts = Map<string, unknown>;

const PAGED = ['journal', 'chronicle'];
const DAYS_A_PAGE = 32;

/** A part's name is `:units`, or `64:journal` for the page that starts at item 64. */
export function partsOf(campaign: Campaign): Parts {
  const parts: Parts = new Map();
  for (const [field, value] of Object.entries(campaign) as [string, unknown[]][]) {
    const paged = PAGED.includes(field);
    parts.set(`:${field}`, paged ? [] : value);
    for (let start = 0; paged && start < value.length;) {
      // The last days stand alone until they fill a page, since today changes with every edit.
      const end = start + (start + DAYS_A_PAGE < value.length ? DAYS_A_PAGE : 1);
      parts.set(`${start}:${field}`, value.slice(start, end));
      start = end;
    }
  }
  return parts;
}

/** Campaigns are frozen, so whatever has changed is another object. */
export function isSamePart(a: unknown, b: unknown): boolean {
  return a === b || (Array.isArray(a) && Array.isArray(b) && sharing<unknown>(a, b) === a);
}

/** In the file's format, so that one set of checks and migrations serves both. */
export function joinParts(parts: Iterable<[string, unknown]>): unknown {
  const fields = new Map<string, unknown>();
  for (const [name, value] of parts) {
    const field = name.slice(name.indexOf(':') + 1);
    const before = fields.get(field);
    fields.set(field, Array.isArray(before) ? before.concat(value) : value);
  }
  return Object.fromEntries(fields);
}
