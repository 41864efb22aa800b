import { Table, test } from '../e2e/table';
import { paintScan } from '../support/scan';
import { frameTime, median } from './measure';

const RUNS = 3;

/** From the first key to the map on the table, in a new profile, so that nothing is cached. */
async function timeToMap(browser, baseURL, place) {
  const context = await browser.newContext({ baseURL, viewport: { width: 1440, height: 900 } });
  const table = new Table(await context.newPage());
  await table.open();
  await table.press('New');
  if (!place) await table.press('Blank');
  await table.fill('Columns', 60);
  await table.fill('Rows', 40);
  const start = performance.now();
  if (place) await table.page.getByRole('searchbox').fill(place);
  await table.page.waitForFunction(() =>
    [...document.querySelectorAll('button:enabled')].some(
      (button) => button.textContent === 'Create' && button.checkVisibility(),
    ),
  );
  const preview = performance.now() - start;
  await table.press('Create');
  await table.camera();
  const onTable = performance.now() - start;
  await context.close();
  return { preview, onTable };
}

test('a 60 × 40 map, in ms', async ({ browser, baseURL }) => {
  const results = {};
  for (const place of [null, 'Kraków', 'Fulda', 'Gettysburg', 'Tromsø']) {
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push(await timeToMap(browser, baseURL, place));
    const of = (field) => Math.round(median(times.map((each) => each[field])));
    results[place ?? 'Blank (baseline)'] = {
      preview: of('preview'),
      'on the table': of('onTable'),
    };
  }
  console.table(results);
});

test('a frame of a pan over an 8,000-pixel scan, in ms', async ({ table, page }) => {
  const data = await page.evaluate(paintScan, {
    width: 8000,
    height: 5600,
    hexWidth: 260,
    hexHeight: 220,
    type: 'image/jpeg',
  });
  const map = { rows: Array(24).fill('.'.repeat(40)) };
  const picture = { id: 'scan', x: 150, y: 120, hexWidth: 260, hexHeight: 220 };
  const results = {};
  for (const [name, rest] of Object.entries({
    'No picture (baseline)': { map },
    Scan: { map: { ...map, picture }, pictureData: `data:image/jpeg;base64,${data}` },
  })) {
    await table.import('map.json', JSON.stringify({ format: 'cantonment', version: 1, ...rest }));
    await page.waitForTimeout(4000);
    await page.keyboard.press('Escape');
    const whole = await frameTime(table);
    for (let step = 0; step < 6; step++) await page.keyboard.press('+');
    results[name] = { 'whole map': whole, 'close up': await frameTime(table) };
  }
  console.table(results);
});
