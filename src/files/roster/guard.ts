// A spreadsheet takes some text for a formula, a number, a date or a truth value, and drops spaces at its ends.

const FORMULA = /^[\s=+\-@'＝＋－＠]/;
const MONTH =
  '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?';
const VALUE = new RegExp(
  String.raw`^([\s\d.,:/%()$€£e+-]*\d[\s.,:/%()$€£+-]*([ap]m?)?|true|false|[\d\s./-]*${MONTH}[\d\s.,/-]*)$`,
  'i',
);
const LONGEST_VALUE = 300;

function isMisread(text: string): boolean {
  return (
    FORMULA.test(text) ||
    text !== text.trimEnd() ||
    (text.length <= LONGEST_VALUE && VALUE.test(text))
  );
}

/** An apostrophe keeps text as text. */
export function guarded(text: string): string {
  return isMisread(text) ? `'${text}` : text;
}

/** A cell's text: without our guard or the `="…"` of other programs, or else without the spaces round it. */
export function unguarded(cell: string): string {
  if (cell.startsWith("'") && isMisread(cell.slice(1))) return cell.slice(1);
  return /^="([^"]*)"$/.exec(cell.trim())?.[1] ?? cell.trim();
}
