export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** HTML that is already escaped, and is inserted as it is. */
export class Html {
  constructor(readonly markup: string) {}
}

type Part = string | number | Html | Part[];

function markupOf(part: Part): string {
  if (Array.isArray(part)) return part.map(markupOf).join('');
  return part instanceof Html ? part.markup : escapeHtml(String(part));
}

/** A template tag that escapes every interpolated value that is not `Html`. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(
    strings.reduce((all, next, index) => all + markupOf(parts[index - 1] ?? '') + next),
  );
}
