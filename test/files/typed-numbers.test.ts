import { expect, test } from 'vitest';
import { readTypedNumber } from '../../src/files';

test.each([
  ['1,500', 1500, 1.5],
  ['1.500', 1500, 1.5],
  [' 1 500 ', 1500, 1500],
  ['1,500,000', 1_500_000, 1_500_000],
  ['1,500.25', 1500.25, 1500.25],
  ['1.500,25', 1500.25, 1500.25],
  ['0,500', 0.5, 0.5],
  ['12,5', 12.5, 12.5],
  ['−3', -3, -3],
  ['１２', 12, 12],
  ['1.2E+03', 1200, 1200],
  ['2o', null, null],
  ['1,50,0', null, null],
  ['', null, null],
])('"%s" is %s where a whole number is wanted, and %s elsewhere', (text, whole, other) => {
  expect([readTypedNumber(text, true), readTypedNumber(text, false)]).toEqual([whole, other]);
});
