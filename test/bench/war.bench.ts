import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { campaignSchema, completeCampaign, execute, supplyTonight } from '../../src/rules';
import { expect, test } from '../e2e/table';
import { median } from './measure';
import { SIZES, warOf } from './wars';

const tenths = (number) => Number(number.toFixed(1));

test('supply for all units, in ms', () => {
  const results = {};
  for (const [size, figures] of Object.entries(SIZES)) {
    const start = completeCampaign(campaignSchema.parse(warOf(figures)));
    const { campaign } = execute(start, { do: 'advance', days: 3, fight: true });
    const times = Array.from({ length: 300 }, () => {
      // As after a move: new lists, of which nothing is known.
      const moved = Object.freeze({ ...campaign, units: Object.freeze([...campaign.units]) });
      const began = performance.now();
      supplyTonight(moved);
      return performance.now() - began;
    });
    results[size] = Number(median(times).toFixed(2));
  }
  console.table({ supply: results });
});

async function openUnit(table, name) {
  await table.find(name);
  await expect(table.inspector.getByRole('heading', { name })).toBeVisible();
}

/** From a key until the frame after "Saved" is back. */
function untilSaved(page, key) {
  return page.evaluate(async (key) => {
    const saving = () => document.querySelector('header').textContent.includes('Saving');
    const began = performance.now();
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    await Promise.resolve();
    if (!saving()) throw new Error(`${key} changed nothing`);
    do await new Promise(requestAnimationFrame);
    while (saving());
    return performance.now() - began;
  }, key);
}

/** The edit is to encamp a unit. */
async function editTime(table) {
  const { units } = await table.campaign();
  await openUnit(
    table,
    units.findLast(({ name, encamped }) => !encamped && name.startsWith('Rifles')).name,
  );
  const times = [];
  for (let run = 0; run < 15; run++) {
    await table.page.waitForTimeout(600);
    times.push(await untilSaved(table.page, 'e'));
    await table.page.keyboard.press('Control+z');
    await table.saved();
  }
  await table.page.keyboard.press('Escape');
  return Math.round(median(times));
}

for (const [size, figures] of Object.entries(SIZES)) {
  test(`36 months of the ${size} war`, async ({ table, page }) => {
    await table.import('war.json', JSON.stringify(warOf(figures)));
    const first = await editTime(table);
    await table.press('Run…');
    await table.inspector.getByRole('checkbox', { name: /^Fight/ }).check();
    await table.fill('The morning of', '1 July 2003');
    await page.keyboard.press('Tab');
    await page.evaluate(() => {
      window.pauses = [];
      new PerformanceObserver((list) =>
        window.pauses.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: 'longtask' });
    });
    const began = performance.now();
    await table.inspector.getByRole('button', { name: /^Run to/ }).click();
    await table.inspector.getByRole('heading', { name: /later/ }).waitFor({ timeout: 600_000 });
    await table.saved();
    const seconds = tenths((performance.now() - began) / 1000);
    await expect(table.clock).toContainText('1 July 2003');
    const pauses = await page.evaluate(() => window.pauses);
    await page.keyboard.press('Escape');
    const last = await editTime(table);
    const reloading = performance.now();
    await table.reload();
    console.table({
      [size]: {
        'run and save, s': seconds,
        'usual pause, ms': median(pauses),
        'longest pause, ms': Math.max(...pauses),
        'edit on day one, ms': first,
        'edit after, ms': last,
        'reload, s': tenths((performance.now() - reloading) / 1000),
        'export, MB': tenths((await table.export()).length / 1e6),
      },
    });
  });
}

test('200 undo steps of the large war, in MB', async ({ table, page, context }) => {
  const session = await context.newCDPSession(page);
  async function heap() {
    await table.saved();
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  // Motorized, so that it has five hexes to move in a shift.
  const STEPS = {
    'moves, and a shift after every fifth': (step) =>
      step % 6 === 5 ? press('n') : press('m', step % 2 ? 'ArrowLeft' : 'ArrowRight', 'Enter'),
    'nothing but shifts': () => press('n'),
  };
  const results = {};
  for (const [name, take] of Object.entries(STEPS)) {
    await table.import('war.json', JSON.stringify(warOf(SIZES.large)));
    await table.reload();
    await openUnit(table, 'Rifles 990');
    for (let step = 0; step < 200; step++) await take(step);
    const withUndo = await heap();
    // A reload keeps the campaign, and drops the steps.
    await table.reload();
    await openUnit(table, 'Rifles 990');
    for (let step = 0; step < 6; step++) await take(step);
    results[name] = { 'with the steps': tenths(withUndo), without: tenths(await heap()) };
  }
  console.table(results);
});

test('the script of the first load, in kB', async ({ request }) => {
  const html = await (await request.get('/')).text();
  const files = [...html.matchAll(/"\.\/(assets\/[^"]+\.js)"/g)].map(([, path]) =>
    readFile(`dist/app/${path}`),
  );
  const scripts = Buffer.concat(await Promise.all(files));
  console.table({
    script: {
      plain: tenths(scripts.length / 1000),
      gzipped: tenths(gzipSync(scripts).length / 1000),
    },
  });
});
