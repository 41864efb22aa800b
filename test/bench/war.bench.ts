import { createHash } from 'node:crypto';
import { mkdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '../e2e/table';
import { longestPause, median, msTaken, playWar } from './measure';
import { SIZES, warOf } from './wars';

const PATIENCE = { timeout: 600_000 };

const tenths = (number) => Number(number.toFixed(1));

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

/** The name of a unit that can encamp, and that the search palette finds first by it. */
function unitToEdit({ units }) {
  const isOnlyMatch = ({ name }) => units.filter((each) => each.name.includes(name)).length === 1;
  return units.findLast((unit) => unit.at && !unit.encamped && isOnlyMatch(unit)).name;
}

/** The edit is to encamp a unit. */
async function editTime(table, name) {
  await openUnit(table, name);
  const times = [];
  for (let run = 0; run < 7; run++) {
    await table.page.waitForTimeout(600);
    times.push(await untilSaved(table.page, 'e'));
    await table.page.keyboard.press('Control+z');
    await table.saved();
  }
  await table.page.keyboard.press('Escape');
  return Math.round(median(times));
}

/** The schema puts an entry's fields in its own order, so they are sorted. */
async function historyHashOf(file) {
  const { journal, chronicle } = JSON.parse(await readFile(file, 'utf8'));
  const sorted = (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const hash = createHash('sha256');
  for (const day of [...journal, ...chronicle]) hash.update(JSON.stringify(day, sorted));
  return hash.digest('hex');
}

test('history: ten years of the large war', async ({ table, page }, { outputDir }) => {
  const [war, months] = [await warOf(SIZES.large), Number(process.env.MONTHS ?? 120)];
  await mkdir(outputDir, { recursive: true });
  const [first, last] = [join(outputDir, 'first.json'), join(outputDir, 'last.json')];
  await playWar('.', war, 0, first);
  const played = await playWar('.', war, months, last);
  const rows = {};
  for (const [name, file] of [
    ['day one', first],
    [`${months} months`, last],
  ]) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), table.menu(/^Import/)]);
    const opening = await msTaken(async () => {
      await chooser.setFiles(file);
      await expect(page.getByRole('alert')).toContainText('Opened', PATIENCE);
      await page.getByRole('button', { name: /^Saved/ }).waitFor(PATIENCE);
    });
    const reloads = [];
    for (let run = 0; run < 3; run++)
      reloads.push(
        await msTaken(async () => {
          await page.reload();
          await page
            .locator('[data-camera]:not([data-camera="0 0 1"])')
            .waitFor({ ...PATIENCE, state: 'attached' });
        }),
      );
    // The unit's card shows its story, for which it needs the whole journal.
    const unit = unitToEdit(JSON.parse(await readFile(file, 'utf8')));
    let reading;
    const pause = await longestPause(page, async () => {
      reading = await msTaken(async () => {
        await openUnit(table, unit);
        await expect(page.getByText('Reading the journal…')).toBeHidden(PATIENCE);
      });
    });
    const exported = join(outputDir, 'exported.json');
    const exporting = await msTaken(async () => {
      const download = page.waitForEvent('download', PATIENCE);
      await page.keyboard.press('Control+s');
      await (await download).saveAs(exported);
    });
    expect.soft(await historyHashOf(exported)).toBe(await historyHashOf(file));
    rows[name] = {
      'export, MB': tenths((await stat(file)).size / 1e6),
      'opening it, ms': opening,
      'reload, ms': median(reloads),
      'then a unit’s story, ms': reading,
      'longest pause in that, CPU ms': pause['CPU, ms'],
      'exporting it, ms': exporting,
      'edit and save, ms': await editTime(table, unit),
    };
  }
  console.table({ played });
  console.table(rows);
});

test('undo: 100 shifts of the large war, in MB', async ({ table, page, context }) => {
  const session = await context.newCDPSession(page);
  async function heap() {
    await table.saved();
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }
  await table.import('war.json', JSON.stringify(await warOf(SIZES.large)));
  await table.reload();
  for (let step = 0; step < 100; step++) {
    const before = await table.clock.textContent();
    await page.keyboard.press('n');
    await expect(table.clock).not.toHaveText(before, PATIENCE);
  }
  const withUndo = await heap();
  await table.reload();
  console.table({
    heap: { 'with 100 steps': tenths(withUndo), 'after a reload, with 20': tenths(await heap()) },
  });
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
