import { createHash } from 'node:crypto';

export const SIZES = {
  usual: { cols: 60, rows: 40, units: 100 },
  large: { cols: 200, rows: 120, units: 1000 },
};

const TASKS = ['garrison', 'patrol', 'raid', 'attack'];
const SPACING = 6;

/**
 * Two factions with a town at each crossing of a grid of roads, and a front in every 60 columns.
 * Every unit is on standing orders, and recruits to make up its losses.
 */
export function warOf({ cols, rows, units }) {
  const lines = (length) =>
    Array.from({ length: Math.floor(length / SPACING) }, (_, index) => SPACING * index + 2);
  const along = (length, hex) => Array.from({ length }, (_, index) => hex(index));
  const towns = lines(cols).flatMap((col, across) =>
    lines(rows).map((row, down) => ({
      id: `T-${across}-${down}`,
      name: `Town ${across}-${down}`,
      at: [col, row],
      size: 'ABBCCCCC'[(3 * across + 5 * down) % 8],
      owner: Math.floor((across + 5) / 10) % 2 ? 'red' : 'blue',
    })),
  );
  return {
    format: 'cantonment',
    version: 1,
    name: `${cols} × ${rows}`,
    factions: [{ id: 'blue', enemies: ['red'] }, { id: 'red' }],
    map: {
      rows: along(rows, (row) =>
        along(
          cols,
          (col) =>
            '......wwwhsm'[
              createHash('md5')
                .update(`${col >> 1} ${row >> 1}`)
                .digest()[0] % 12
            ],
        ).join(''),
      ),
      roads: [
        ...lines(rows).map((row) => along(cols, (col) => [col, row])),
        ...lines(cols).map((col) => along(rows, (row) => [col, row])),
      ],
    },
    towns,
    units: along(units, (index) => {
      const { at, owner } = towns[(7 * index) % towns.length];
      const men = 60 + ((37 * index) % 140);
      return {
        id: `U-${index}`,
        name: `Rifles ${index}`,
        faction: owner,
        at,
        men,
        morale: 3 + (index % 3),
        commander: { ccr: 3 },
        travel: index % 5 ? 'foot' : 'motorized',
        orders: {
          task: TASKS[index % 4],
          post: at,
          range: 8,
          odds: '3:2',
          recruitTo: men,
          forage: true,
          winter: true,
        },
      };
    }),
  };
}
