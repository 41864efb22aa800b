import { expect, test } from 'vitest';
import { FACTION_COLOURS } from '../../src/rules';
import { factionMark } from '../../src/symbols';

test('every standard colour has a mark of its own', () => {
  const marks = new Set(FACTION_COLOURS.map(factionMark).filter(Boolean));
  expect(marks.size).toBe(FACTION_COLOURS.length);
});

test('a red and a green of the GM’s own are marked as the standard red and green', () => {
  expect(['#D02020', '#30A030'].map(factionMark)).toEqual(['#b8402f', '#5b7f45'].map(factionMark));
});
