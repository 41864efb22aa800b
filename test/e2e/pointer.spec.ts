import { expect, HEX, test } from './table';

// Soviet red, however much a small counter's edges blur it.
const isRed = ([red, green, blue]) => red > 150 && red - green > 60 && red - blue > 60;
// Near each edge and corner of a hex, where a slip of a few pixels would land in the next one.
const OFFSETS = [
  [0, -35],
  [39, 0],
  [19, 33],
  [-30, 17],
  [-39, 0],
  [30, -17],
];

for (const deviceScaleFactor of [1, 1.25, 2, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 1100, height: 760 } });

    test('a counter lands under the pointer at every zoom and pan', async ({ table, page }) => {
      await table.press('Hide the hints');
      await page.keyboard.press('p');
      let from = HEX.kluczbork;
      for (const [index, notches] of [0, 3, 2, -5, -3, -3].entries()) {
        const anchor = (await table.point([23, 9])).map(Math.round);
        await page.mouse.move(...anchor);
        for (let notch = 0; notch < Math.abs(notches); notch++)
          await page.mouse.wheel(0, Math.sign(notches) * 100);
        const kept = await table.point([23, 9]);
        expect(Math.hypot(kept[0] - anchor[0], kept[1] - anchor[1])).toBeLessThan(3);

        await page.mouse.down();
        await page.mouse.move(400 + 17 * index, 380 - 11 * index, { steps: 2 });
        await page.mouse.up();

        const to = index % 2 === 0 ? [22, 9] : [24, 9];
        await table.drag(from, to, OFFSETS[index]);
        expect((await table.unit('SOV-129-02')).at).toEqual(to);
        // Beside its figure. A counter of 52 map pixels is never drawn smaller than 28 on screen.
        const enlarged = Math.max(1, 28 / 52 / (await table.camera()).scale);
        const margin = [-22.5 * enlarged, 10 * enlarged];
        await expect
          .poll(async () => isRed(await table.colourAt(await table.point(to, margin))))
          .toBe(true);
        from = to;
      }
    });
  });
}

test('a drop outside the map, the window or the ground changes nothing', async ({
  table,
  page,
}) => {
  const before = await table.export();
  for (const point of [
    [1300, 400],
    [600, 850],
    [600, 10],
    [-40, 300],
    [700, 1200],
  ]) {
    await table.pickUp(HEX.kluczbork);
    await table.carryTo([23, 7]);
    await page.mouse.move(...point);
    await page.mouse.up();
  }

  await table.pickUp(HEX.kluczbork);
  await table.carryTo([23, 7]);
  await page.keyboard.press('Escape');
  await page.mouse.up();

  await page.keyboard.press('0');
  await page.keyboard.press('-');
  await table.drag(HEX.kluczbork, [23, -2]);
  await expect(table.inspector).toContainText('Kluczbork Garrison');
  expect(await table.export()).toBe(before);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('a counter held at the edge scrolls the map', async ({ table, page }) => {
  const { x } = await table.camera();
  await table.pickUp(HEX.kluczbork);
  await page.mouse.move(10, 300, { steps: 3 });
  await expect.poll(async () => (await table.camera()).x).toBeGreaterThan(x + 100);
  await page.mouse.up();
});

test('a trackpad pinches and swipes', async ({ table, page }) => {
  const before = await table.camera();
  await page.mouse.move(500, 400);
  await page.mouse.wheel(60, 0);
  await expect.poll(async () => (await table.camera()).x).toBeCloseTo(before.x - 60);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -20);
  await expect.poll(async () => (await table.camera()).scale).toBeGreaterThan(1.2);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 1024, height: 768 } });

  async function touch(page, ...frames) {
    const session = await page.context().newCDPSession(page);
    for (const [index, fingers] of frames.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await session.send('Input.dispatchTouchEvent', {
        type: index === 0 ? 'touchStart' : 'touchMove',
        touchPoints,
      });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test('a finger drags a piece on the board', async ({ table, page }) => {
    await page.touchscreen.tap(...(await table.point(HEX.soviets)));
    await page.touchscreen.tap(...(await table.point(HEX.dobrodzien)));
    await page.getByRole('heading', { name: 'Other ways to fight' }).tap();
    await table.press('Corps');
    await table.press('Set up the board');
    const piece = page.getByRole('region', { name: 'Board' }).getByRole('button', { name: /^A1 / });
    const { x, y, width, height } = await piece.boundingBox();
    // Two pieces and their gaps fill a square, so this ends in the next one.
    await touch(page, ...[0.5, 1.5, 2.5, 3].map((along) => [[x + along * width, y + height / 2]]));
    await expect.poll(async () => (await piece.boundingBox()).x).toBeGreaterThan(x + 2 * width);
  });

  test('a finger drags, two taps open a battle, and two fingers zoom', async ({ table, page }) => {
    await touch(
      page,
      [await table.point(HEX.kluczbork)],
      [await table.point([24, 8])],
      [await table.point([25, 8])],
    );
    expect((await table.unit('SOV-129-02')).at).toEqual([25, 8]);

    await page.touchscreen.tap(...(await table.point(HEX.soviets)));
    await page.touchscreen.tap(...(await table.point(HEX.dobrodzien)));
    await expect(table.inspector).toContainText('Battle at Dobrodzień');

    const { scale } = await table.camera();
    await touch(
      page,
      [
        [200, 200],
        [300, 200],
      ],
      [
        [175, 200],
        [325, 200],
      ],
      [
        [150, 200],
        [350, 200],
      ],
    );
    await expect.poll(async () => (await table.camera()).scale).toBeCloseTo(scale * 2);
  });
});
