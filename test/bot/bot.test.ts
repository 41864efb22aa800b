import { expect, test } from 'vitest';
import { commandSchema } from '../../src/rules';
import { sample } from '../support/campaigns';
import { playGame } from './bot';
import { chanceOf } from './chance';
import { makersFor } from './commands';

const [first, games] = [process.env.BOT_FIRST ?? 0, process.env.BOT_GAMES ?? 8].map(Number);

test('the bot knows every kind of command', () => {
  const kinds = commandSchema.options.map(({ shape }) => shape.do.value);
  expect(Object.keys(makersFor(sample(), chanceOf(0))).sort()).toEqual(kinds.sort());
});

test.each(Array.from({ length: games }, (_, index) => first + index))(
  'in game %i, every command can be undone, and every export opens as it was',
  (seed) => {
    // A game in which all was refused would prove nothing.
    expect(new Set(playGame(seed)).size).toBeGreaterThan(15);
  },
);
