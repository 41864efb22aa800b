import { spawn } from 'node:child_process';
import { expect, Table, test } from '../e2e/table';
import { BASELINE_COMMIT, baselineFolder } from './baseline';
import { longestPause, msTaken } from './measure';
import { hugeWar, SIZES, warOf } from './wars';

const PATIENCE = { timeout: 600_000 };

async function openWar(table, war) {
  await table.import('war.json', JSON.stringify(war));
  await table.saved();
  // The first snapshot is not part of what is measured.
  await table.page.waitForTimeout(2000);
}

/** Opens Three plans for the unit nearest one hex. Returns a function that asks for ways to the town nearest another. */
async function draftPlans(table, { units, towns }, from, to) {
  const nearest = (places, [col, row]) => {
    const away = ({ at }) => Math.hypot(at[0] - col, at[1] - row);
    return places.toSorted((a, b) => away(a) - away(b))[0];
  };
  const isUnique = ({ name }) => towns.filter((each) => each.name === name).length === 1;
  await table.find(nearest(units, from).name);
  await table.press('Three plans');
  await table.page
    .getByLabel('Suggest three ways to')
    .fill(nearest(towns.filter(isUnique), to).name);
  return async () => {
    await table.page.keyboard.press('Enter');
    // This looks in every frame. A locator soon looks only twice a second.
    await table.page.waitForFunction(
      () => document.body.textContent.includes('hexes, arriving'),
      null,
      PATIENCE,
    );
  };
}

async function startRun(table, date) {
  await table.press('Run…');
  await table.inspector.getByRole('checkbox', { name: /^Fight/ }).check();
  await table.fill('The morning of', date);
  await table.page.keyboard.press('Tab');
  return () => table.inspector.getByRole('button', { name: /^Run to/ }).click();
}

for (const [size, figures] of Object.entries(SIZES))
  test(`pauses: ${size}`, async ({ table, page }) => {
    const war = await warOf(figures);
    await openWar(table, war);
    const runEnded = table.inspector.getByRole('heading', { name: /later/ });
    const row = {};

    const { cols, rows } = figures;
    const suggest = await draftPlans(
      table,
      war,
      [0.2 * cols, 0.8 * rows],
      [0.9 * cols, 0.4 * rows],
    );
    row['Three plans'] = await longestPause(page, suggest);
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await page.keyboard.press('0');
    await page.waitForTimeout(1000);

    row['Next day'] = await longestPause(page, async () => {
      await table.press('Next day');
      await expect(table.clock).toContainText('2 July', PATIENCE);
      await table.saved();
    });

    const run = await startRun(table, '1 September 2000');
    row['a run of two months'] = await longestPause(page, async () => {
      await run();
      await runEnded.waitFor(PATIENCE);
      await table.saved();
    });

    const runOn = await startRun(table, '1 July 2010');
    await runOn();
    await page.waitForTimeout(2000);
    const stopping = await msTaken(async () => {
      await table.press('Stop');
      await runEnded.waitFor(PATIENCE);
    });
    await table.saved();
    await page.keyboard.press('Escape');

    // A unit is encamped, and that edit is then undone and redone with the list open.
    const { units } = await table.campaign();
    await table.find(units.findLast(({ name, encamped }) => !encamped && /\d$/.test(name)).name);
    await page.keyboard.press('e');
    await page.keyboard.press('Escape');
    // Export still has the focus, and its tooltip covers this tab.
    await table.inspector.getByRole('button', { name: 'Warnings', exact: true }).press('Enter');
    await page.waitForTimeout(2000);
    row['edits with Warnings open'] = await longestPause(page, async () => {
      for (const key of ['Control+z', 'Control+y', 'Control+z', 'Control+y']) {
        await page.keyboard.press(key);
        await page.waitForTimeout(2000);
      }
    });
    console.table({ ...row, 'from Stop to the end of the run': { 'clock, ms': stopping } });
  });

test('plans: across 500 × 500', async ({ table, browser, baseURL }) => {
  const war = await hugeWar(100, 'idle');
  async function measure(each) {
    await openWar(each, war);
    const suggest = await draftPlans(each, war, [30, 380], [480, 100]);
    let taken;
    const pause = await longestPause(each.page, async () => (taken = await msTaken(suggest)));
    return { 'until the plans show, ms': taken, ...pause };
  }
  const now = await measure(table);

  const port = String(Number(new URL(baseURL).port) + 1);
  const server = spawn(process.execPath, ['dist/cli/cantonment.js', '--port', port], {
    cwd: baselineFolder(),
  });
  try {
    await new Promise((started) => server.stdout.once('data', started));
    const old = new Table(await browser.newPage({ baseURL: `http://127.0.0.1:${port}` }));
    await old.open();
    console.table({ now, [BASELINE_COMMIT]: await measure(old) });
  } finally {
    server.kill();
  }
});
