import type { OwnUnit, PlayerOrder, View } from '../../rules';
import { readClauses, startsWithClause } from './clauses';
import { ambiguousUnit, requireUnit, unitsCalled } from './names';
import { attempt, Unclear } from './unclear';

// One line: who, and then what.

/** `[12/10/26, 20:14] Anna: ` or `12/10/26, 20:14 - Anna: `, as chats copy a message. */
const CHAT_PREFIX =
  /^(?:\[[^\]]*\d:\d\d[^\]]*\]|[\d./-]{6,10},? \d\d?:\d\d(?: [ap]m)? -) [^:]{1,40}: /i;
const BULLET = /^(?:[-*+•·◦‣▪●○■–—→] ?|\(?(?:\d{1,3}|[a-z])[.)] |p\.?(?:p\.?)?s[.:]* )+/i;
/** The marks of bold, italic and code. */
const EMPHASIS = /[*`]+|(?<![\p{L}\d])_+|_+(?![\p{L}\d])/gu;
/** A unit's name is looked for among this many words. */
const MAX_NAME_WORDS = 12;

/** A line without what a chat or a list has put round its words. */
export function bareText(line: string): string {
  return line.replace(CHAT_PREFIX, '').replace(BULLET, '').replace(EMPHASIS, '').trim();
}

function namesIn(view: View, head: string): string[] {
  if (unitsCalled(view, head).length > 0) return [head];
  return head.split(/ ?, ?(?:and )?| (?:and|&|\+) /i);
}

interface Split {
  names: string[];
  rest: string;
}

function splitsAt(view: View, line: string, separator: RegExp): Split[] {
  return [...line.matchAll(separator)].slice(0, MAX_NAME_WORDS).map(({ index, 0: { length } }) => ({
    names: namesIn(view, line.slice(0, index).trim()),
    rest: line.slice(index + length).trim(),
  }));
}

/** Where the names of the side's units end: at a colon, or else before the first words of an order. */
function splitAfterUnits(view: View, line: string): Split | undefined {
  const isKnown = ({ names }: Split): boolean =>
    names.every((name) => unitsCalled(view, name).length > 0);
  const isOrder = ({ rest }: Split): boolean => startsWithClause(rest) || /^to /i.test(rest);
  return (
    splitsAt(view, line, /:/g).findLast(isKnown) ??
    splitsAt(view, line, /(?:[,;]| \p{Pd}+| [-=]?>| →)? |—/gu)
      .filter(isKnown)
      .findLast(isOrder)
  );
}

function unitsOf(view: View, { names }: Split): OwnUnit[] {
  return [...new Set(names.map((name) => requireUnit(view, name)))];
}

/** Whether a line begins with units of the side's, whether or not the rest can be read. */
export function addressesUnits(view: View, line: string): boolean {
  return [bareText(line), line].some((text) => splitAfterUnits(view, text));
}

function readSplit(view: View, split: Split): PlayerOrder[] {
  return unitsOf(view, split).map((unit) => readClauses(view, unit, split.rest));
}

/** The orders in a line, one for each unit that it names. Throws `Unclear`. */
export function readLine(view: View, line: string): PlayerOrder[] {
  const bare = bareText(line);
  // What looks like a bullet may be part of a name, as in “2. Armee”.
  const numbered = line.replace(CHAT_PREFIX, '').replace(/^\S+ (?=\d+\. )/, '');
  const splits = [bare, numbered, line].flatMap((text) => splitAfterUnits(view, text) ?? []);
  const [first] = splits;
  if (!first) {
    const [beforeColon] = splitsAt(view, bare, /(?<!\d):|:(?!\d)/g);
    if (beforeColon) unitsOf(view, beforeColon);
    throw new Unclear('This is not an order. Write a unit’s name, a colon, and what it is to do.');
  }
  const meant = new Set(splits.flatMap(({ names }) => unitsCalled(view, names[0] ?? '')));
  if (meant.size > 1) throw ambiguousUnit(view, splits.at(-1)?.names[0] ?? '', [...meant]);
  const readings = splits.map((split) => attempt(() => readSplit(view, split)));
  return (
    readings.find((each): each is PlayerOrder[] => Array.isArray(each)) ?? readSplit(view, first)
  );
}
