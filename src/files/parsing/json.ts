import { parse, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Node, ParseError } from 'jsonc-parser';
import { normalizeText } from '../../util';
import { FileError } from './file-error';

const MAX_DEPTH = 50;
const LENIENT = { allowTrailingComma: true };

const CAUSES: Record<string, string> = {
  InvalidSymbol: 'this is not JSON; numbers go in figures, and text in straight double quotes',
  InvalidNumberFormat: 'this is not a number',
  PropertyNameExpected: 'a field name in double quotes belongs here',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the end',
  UnexpectedEndOfString: 'a closing quote is missing',
  InvalidEscapeCharacter: 'a backslash must be written twice',
  InvalidCharacter: 'a tab or line break in text must be written \\t or \\n',
};

/** A parsed JSON value, and a way to find the line of the source text that any part of it is on. */
export interface JsonSource {
  value: unknown;
  lineOf: (path: PropertyKey[]) => number;
}

function positionOf(
  text: string,
  offset: number,
  firstLine: number,
): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: firstLine + lines.length - 1, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** Refuses deep nesting, which would overflow the stack in the recursive code that runs later. */
function requireShallow(text: string): void {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '"') quoted = !quoted;
    else if (character === '\n') quoted = false;
    else if (quoted) continue;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth = Math.max(0, depth - 1);
    if (depth > MAX_DEPTH) throw new FileError([`Values are nested over ${MAX_DEPTH} deep.`]);
  }
}

function parseLeniently(text: string, firstLine: number): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, LENIENT);
  if (!errors[0]) return value;
  const { offset, length, error } = errors[0];
  const { line, column } = positionOf(text, offset, firstLine);
  const isTruncated =
    offset + length >= text.trimEnd().length &&
    /^\s*[[{]/.test(text) &&
    errors.some((each) => printParseErrorCode(each.error).startsWith('Close'));
  const cause = isTruncated
    ? 'the text ends before its brackets are closed; it may have been cut short'
    : (CAUSES[printParseErrorCode(error)] ?? 'this is not JSON');
  throw new FileError([`Line ${line}, column ${column}: ${cause}.`]);
}

/** Finds an item or a field. If no field matches exactly, letter case is ignored. */
function childOf(parent: Node | undefined, key: PropertyKey): Node | undefined {
  if (parent?.type === 'array') return parent.children?.[Number(key)];
  const findField = (normalize: (text: string) => string): Node | undefined =>
    parent?.children?.find(
      ({ children }) => normalize(String(children?.[0]?.value)) === normalize(String(key)),
    );
  return (findField(String) ?? findField(normalizeText))?.children?.[1];
}

/** Reads JSON, allowing the comments and trailing commas that people type. */
export function readJson(text: string, firstLine: number = 1): JsonSource {
  requireShallow(text);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    value = parseLeniently(text, firstLine);
  }

  let tree: Node | undefined;
  function lineOf(path: PropertyKey[]): number {
    tree ??= parseTree(text, [], LENIENT);
    const node = path.reduce(childOf, tree);
    if (!node && path.length > 0) return lineOf(path.slice(0, -1));
    return positionOf(text, node?.offset ?? 0, firstLine).line;
  }
  return { value, lineOf };
}
