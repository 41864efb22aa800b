import { hashFraction } from '../../src/rules';

/** Seeded choices. The same seed makes the same ones, in the same order. */
export function chanceOf(seed) {
  let drawn = 0;
  const int = (least, most) =>
    least + Math.floor(hashFraction(`${seed} ${drawn++}`) * (most - least + 1));
  const of = (items) => items[int(0, items.length - 1)];
  const many = (least, most, make) => Array.from({ length: int(least, most) }, make);
  return {
    int,
    of,
    many,
    oneIn: (times) => int(1, times) === 1,
    some: (items) => [...new Set(many(1, 3, () => of(items)))],
    /** About one field in three. */
    part: (fields) => Object.fromEntries(Object.entries(fields).filter(() => int(1, 3) === 1)),
  };
}
