import { test } from '@playwright/test';
import { BASELINE_COMMIT, baselineFolder } from './baseline';
import { median, playWar } from './measure';
import { SIZES, warOf } from './wars';

const MONTHS = Number(process.env.MONTHS ?? 36);

/** Each figure's median over the runs. */
const mediansOf = (runs) =>
  Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]));

for (const [size, figures] of Object.entries(SIZES))
  for (const command of ['orders', 'idle', 'staffs'])
    test(`rules: ${size} ${command}`, async () => {
      const war = await warOf(figures, command);
      // The first release has no staffs. Their baseline is this build's war on standing orders.
      const builds = [
        { name: 'now', folder: '.', runs: [] },
        ...(command === 'staffs'
          ? []
          : [{ name: BASELINE_COMMIT, folder: baselineFolder(), runs: [] }]),
      ];
      // The builds take turns, so that neither slows the other. The large war takes minutes.
      for (let run = 0; run < (size === 'usual' ? 5 : 1); run++)
        for (const { folder, runs } of builds) runs.push(await playWar(folder, war, MONTHS));
      const rows = builds.map(({ name, runs }) => [
        `${size} ${command}, ${MONTHS} months: ${name}`,
        mediansOf(runs),
      ]);
      console.table(Object.fromEntries(rows));
    });
