import { expect, test } from '../e2e/table';
import { frameTime } from './measure';
import { SIZES, warOf } from './wars';

// Without the screen's limit of 60 frames a second, which would hide what a frame costs.
test.use({
  launchOptions: ({ launchOptions }, use) =>
    use({
      ...launchOptions,
      args: [...launchOptions.args, '--disable-frame-rate-limit', '--disable-gpu-vsync'],
    }),
});

/** The baseline: a Konva node for each hex of the large map, and nothing else. */
async function plainKonva(page, { width, height }, scale) {
  await page.addScriptTag({ path: 'node_modules/konva/konva.min.js' });
  return page.evaluate(
    async ([{ cols, rows }, size, scale]) => {
      const { Stage, Layer, RegularPolygon } = window.Konva;
      const stage = new Stage({ container: document.body, ...size, scaleX: scale, scaleY: scale });
      const layer = new Layer({ listening: false });
      for (let col = 0; col < cols; col++)
        for (let row = 0; row < rows; row++) {
          const at = { x: 66 * col, y: 76.2 * (row + (col % 2) / 2) };
          layer.add(
            new RegularPolygon({
              ...at,
              sides: 6,
              radius: 44,
              rotation: 30,
              fill: 'tan',
              stroke: 'grey',
            }),
          );
        }
      stage.add(layer);
      await new Promise(requestAnimationFrame);
      const [began, frames] = [performance.now(), 20];
      for (let frame = 0; frame < frames; frame++) {
        stage.x(-10 * frame).batchDraw();
        await new Promise(requestAnimationFrame);
      }
      return Math.round((performance.now() - began) / frames);
    },
    [SIZES.large, { width, height }, scale],
  );
}

/** Both maps are seen at the same scales, of which the last shows all of the large one. */
const SCALES = { 'close up': 1, 'from afar': 0.25, farthest: 0.08 };

async function zoomTo(table, wanted, at) {
  await table.page.mouse.move(...at);
  for (let tries = 0; tries < 30; tries++) {
    const step = Math.log((await table.camera()).scale / wanted) / 0.0018;
    if (Math.abs(step) < 2) break;
    await table.page.mouse.wheel(0, Math.max(-160, Math.min(160, step)));
  }
  await table.page.waitForTimeout(1500);
}

/** A drag holds up the look-ahead for the unit's card, which must not slow the zoom and the pan. */
async function finishLookAhead(table, unit) {
  await table.page.keyboard.press('Escape');
  await table.inspector.getByRole('button', { name: 'Warnings', exact: true }).press('Enter');
  await table.inspector.getByText('if you give no new order').waitFor({ timeout: 600_000 });
  await table.inspector.getByRole('button', { name: 'Units', exact: true }).press('Enter');
  await table.find(unit.name);
  await table.page.waitForTimeout(2000);
}

test('frames: pan, zoom and drag, in ms', async ({ table, page, context }) => {
  const rows = {};
  for (const [size, figures] of Object.entries(SIZES)) {
    const war = await warOf(figures);
    await table.import('war.json', JSON.stringify(war));
    // With marches under way, and a supply net on show.
    for (const key of 'dd') await page.keyboard.press(key);
    await expect(table.clock).toContainText('3 July', { timeout: 60_000 });
    await page.keyboard.press('s');
    await table.saved();
    const { units } = await table.campaign();
    const off = ({ at }) => Math.hypot(at[0] - figures.cols / 2, at[1] - figures.rows / 2);
    const [unit] = units.toSorted((a, b) => off(a) - off(b));
    await page.keyboard.press('0');
    for (const [view, scale] of Object.entries(SCALES).toReversed()) {
      await zoomTo(table, scale, await table.point(unit.at));
      const row = (rows[view] ??= {});
      row[`drag, ${size}`] = await frameTime(table, 'drag', await table.point(unit.at));
      await finishLookAhead(table, unit);
      row[`zoom, ${size}`] = await frameTime(table, 'zoom');
      row[`pan, ${size}`] = await frameTime(table, 'pan');
      await page.keyboard.press('0');
    }
  }
  const box = await table.map.boundingBox();
  await page.goto('about:blank');
  for (const [view, scale] of Object.entries(SCALES)) {
    const blank = await context.newPage();
    rows[view].baseline = await plainKonva(blank, box, scale);
    await blank.close();
  }
  console.table(rows);
});
