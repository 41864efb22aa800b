import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { paintScan } from '../support/scan';
import { expect, test } from './table';

const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

const corps = (id, name, faction, at, men) => ({
  ...{ id, name, faction, at, men },
  ...{ morale: 4, supplies: 10, commander: { name: `General ${id}`, ccr: 3 } },
});
const town = (name, owner, at) => ({ id: name, name, owner, at, size: 'B' });

/** On foot a unit marches two hexes a shift, so eight in a turn of two days. */
const JENA = {
  format: 'cantonment',
  version: 1,
  name: 'Jena',
  date: '1806-10-08',
  turn: { fight: true },
  factions: [
    { id: 'fr', name: 'France', enemies: ['pr'], played: true, letter: 'Find them, and fight.' },
    { id: 'pr', name: 'Prussia', played: true },
  ],
  map: { rows: Array(12).fill('...ww.....h.....') },
  towns: [
    town('Coburg', 'fr', [3, 10]),
    town('Saalfeld', 'pr', [5, 7]),
    town('Gera', 'fr', [10, 8]),
    town('Jena', 'pr', [7, 4]),
    town('Erfurt', 'pr', [2, 3]),
    town('Halle', 'pr', [11, 1]),
  ],
  units: [
    corps('F-5', 'V Corps', 'fr', [3, 10], 60_000),
    corps('F-3', 'III Corps', 'fr', [10, 8], 26_000),
    corps('P-1', 'Hohenlohe', 'pr', [2, 3], 9000),
    corps('P-2', 'Reserve', 'pr', [11, 1], 15_000),
  ],
};

/** A player, who has only his own file, and no network. */
class Player {
  faults = [];

  static async at(browser, options) {
    const player = new Player();
    player.context = await browser.newContext({ ...options, offline: true });
    const page = (player.page = await player.context.newPage());
    page.on('console', (message) => player.faults.push(message.text()));
    page.on('pageerror', (error) => player.faults.push(error.stack));
    page.on(
      'request',
      (each) => /^(file|data):/.test(each.url()) || player.faults.push(each.url()),
    );
    player.dispatch = page.locator('#dispatch');
    player.status = page.locator('#status');
    player.text = page.getByRole('textbox', { name: 'Your orders' });
    return player;
  }

  open(path) {
    return this.page.goto(pathToFileURL(path).href);
  }

  button(name) {
    return this.page.getByRole('button', { name });
  }

  async middleOf(locator) {
    let box;
    await expect.poll(async () => (box = await locator.boundingBox())).not.toBeNull();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  counter(code) {
    return this.middleOf(this.page.locator(`[data-unit="${code}"] > .ring`));
  }

  town(name) {
    return this.middleOf(this.page.locator('[data-town]', { hasText: name }).locator('circle'));
  }

  async tap({ x, y }) {
    await this.page.touchscreen.tap(x, y);
  }

  /** Each finger is a pair: where it starts, and where it ends. */
  async swipe(...fingers) {
    const session = await this.context.newCDPSession(this.page);
    const send = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const share of [0, 0.3, 0.6, 1]) {
      await send(
        share ? 'touchMove' : 'touchStart',
        fingers.map(([from, to], id) => ({
          id,
          x: from.x + (to.x - from.x) * share,
          y: from.y + (to.y - from.y) * share,
        })),
      );
    }
    await send('touchEnd', []);
    await expect(this.page.locator('svg.map')).toHaveCSS('transform', 'none');
  }
}

async function start(table, campaign) {
  await table.import('jena.json', JSON.stringify(campaign));
  await table.page.getByRole('button', { name: /^Turn 1/ }).click();
}

/** The paths of the sides' reports, by the start of their names. */
async function saveReports(table, info) {
  const files = Object.entries(unzipSync(await table.download('Save all reports')));
  const paths = files.map(([name, bytes]) => {
    writeFileSync(info.outputPath(name), bytes);
    return [name.toLowerCase().match(/^\w+/)[0], info.outputPath(name)];
  });
  return Object.fromEntries(paths);
}

async function paste({ page }, text) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
  const dialog = page.getByRole('dialog', { name: 'Orders from a player' });
  await dialog.getByRole('button', { name: /^Give \d+ orders?$/ }).click();
  await expect(dialog).toBeHidden();
}

test('two players play two whole turns from their files', async ({ table, browser }, info) => {
  const france = await Player.at(browser, {
    ...DESKTOP,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const prussia = await Player.at(browser, PHONE);
  async function sendReports() {
    const paths = await saveReports(table, info);
    await Promise.all([france.open(paths.france), prussia.open(paths.prussia)]);
  }
  async function playTurn() {
    await france.button('Copy my orders').click();
    await expect(france.page.locator('#copied')).toContainText('Copied');
    await paste(table, await france.page.evaluate(() => navigator.clipboard.readText()));
    // His phone has no clipboard for a file.
    await prussia.page.evaluate(() => delete Navigator.prototype.clipboard);
    await prussia.button('Copy my orders').tap();
    await expect(prussia.text).toBeFocused();
    await paste(table, `Dear umpire,\n\n${await prussia.text.inputValue()}\n\nRegards`);
    await expect(table.inspector).toContainText('All orders are in.');
    await table.press('Run the turn');
    await sendReports();
  }
  await start(table, JENA);
  await sendReports();

  await expect(france.dispatch).toContainText('Find them, and fight.');
  await expect(prussia.dispatch).toContainText('We have no word of the enemy.');
  await expect(prussia.page.locator('body')).not.toContainText(/Corps|Find them/);

  const { mouse, keyboard } = france.page;
  const [from, to] = [await france.counter('F-5'), await france.town('Saalfeld')];
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 4 });
  await expect(france.status).toHaveText('V Corps to Saalfeld: 4 hexes, due late on 8 October.');
  await mouse.up();
  await expect(france.text).toHaveValue('Orders for France, turn 1\nV Corps: march to Saalfeld');

  await prussia.swipe([await prussia.counter('P-1'), await prussia.town('Jena')]);
  await prussia.page.getByLabel('Orders on arrival').selectOption('Hold');
  await prussia.tap(await prussia.counter('P-2'));
  await prussia.page.getByLabel('Withdraw if outnumbered').tap();
  const orders =
    /^Orders for Prussia, turn 1\nHohenlohe: march to Jena; hold\nReserve: withdraw if outnumbered$/;
  await expect(prussia.text).toHaveValue(orders);
  await prussia.page.reload();
  await prussia.button('Orders (2)').tap();
  await expect(prussia.text).toHaveValue(orders);
  await playTurn();

  await expect(france.dispatch).toContainText('V Corps took Saalfeld from Prussia.');
  await expect(prussia.dispatch).toContainText('We lost Saalfeld to France.');
  await expect(prussia.dispatch).toContainText('Hohenlohe, at Jena.');
  await expect(prussia.dispatch).toContainText('It will withdraw if outnumbered.');

  // By keyboard: one unit to a place that is typed, and one along the map.
  await france.button('Orders').first().press('Enter');
  await france.button(/^V Corps/).press('Enter');
  await france.page.getByLabel('March to').fill('Jenna');
  await keyboard.press('Enter');
  await expect(france.page.getByRole('alert')).toContainText('Did you mean Jena?');
  await france.page.getByLabel('March to').fill('jena');
  await keyboard.press('Enter');
  await france.page.getByLabel('Orders on arrival').selectOption('Seek out the enemy');
  await france.button('All units').press('Enter');
  await france.button(/^III Corps/).press('Enter');
  await france.button('Pick on the map').press('Enter');
  for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await keyboard.press(key);
  await expect(france.text).toHaveValue(
    /V Corps: march to Jena; seek.*\nIII Corps: march to hex 1107$/,
  );

  // He spreads two fingers, pans with one, and then taps a counter and a place.
  const before = [await prussia.town('Erfurt'), await prussia.town('Jena')];
  await prussia.swipe(
    [
      { x: 150, y: 300 },
      { x: 140, y: 300 },
    ],
    [
      { x: 250, y: 300 },
      { x: 260, y: 300 },
    ],
  );
  await prussia.swipe([
    { x: 200, y: 310 },
    { x: 200, y: 340 },
  ]);
  const after = [await prussia.town('Erfurt'), await prussia.town('Jena')];
  expect((after[1].x - after[0].x) / (before[1].x - before[0].x)).toBeCloseTo(1.2, 1);
  await prussia.button('Show all our forces').tap();
  await prussia.tap(await prussia.counter('P-2'));
  await prussia.tap(await prussia.town('Erfurt'));
  await expect(prussia.text).toHaveValue('Orders for Prussia, turn 2\nReserve: march to Erfurt');
  await playTurn();

  await expect(france.dispatch).toContainText('Victory at Jena');
  await expect(france.dispatch).toContainText('Hohenlohe (Prussia), about 9,000 men');
  await expect(prussia.dispatch).toContainText(/(Defeat|Surrender) at Jena/);
  expect((await table.unit('F-3')).at).toEqual([10, 6]);
  expect([...france.faults, ...prussia.faults]).toEqual([]);
});

test('a player puts a corps aboard a ship, and lands it the next turn', async ({
  table,
  browser,
}, info) => {
  const france = await Player.at(browser, PHONE);
  async function orderCorps(fillIn) {
    await france.open((await saveReports(table, info)).france);
    await france.button(/^Orders/).tap();
    await france.button(/^V Corps/).tap();
    await fillIn();
    await paste(table, await france.text.inputValue());
    await table.press('Run the turn');
  }
  await start(table, {
    ...JENA,
    settings: {
      travel: [
        { id: 'foot', name: 'Foot', speed: 2 },
        { id: 'ship', name: 'Ship', speed: 4, medium: 'water' },
      ],
    },
    map: { rows: Array(12).fill('....~~..........') },
    towns: [],
    units: [
      corps('F-5', 'V Corps', 'fr', [3, 10], 900),
      { ...corps('F-S', 'Squadron', 'fr', [4, 10], 300), travel: 'ship' },
      corps('P-1', 'Hohenlohe', 'pr', [15, 0], 900),
    ],
  });

  await orderCorps(() => france.page.getByLabel('Board').selectOption('Squadron'));
  expect(await table.unit('F-5')).toMatchObject({ at: null, aboard: 'F-S' });
  await orderCorps(() => france.page.getByLabel('Land at the nearest shore').tap());
  const { at, aboard } = await table.unit('F-5');
  expect([at?.[0], aboard]).toEqual([3, null]);
  expect(france.faults).toEqual([]);
});

test('a turn stops for a battle, and its Done button leads back to the turn', async ({ table }) => {
  await start(table, { ...JENA, turn: { fight: false } });
  await paste(table, 'Orders for France, turn 1\nV Corps: march to Erfurt');
  await table.press('Run the turn');
  await table.press('Open the battle');
  await table.press('Fight to the end');
  await table.press('Done');
  await table.page.getByRole('button', { name: /^(Go on with|End) the turn$/ }).click();
  await expect(table.inspector).toContainText('Turn 1 is over.');
});

test('a report passes axe, and reads with scripts off', async ({ table, browser }, info) => {
  const battle = {
    ...JENA.units[2],
    at: [3, 9],
    orders: { task: 'attack', odds: '1:3' },
    men: 50_000,
  };
  await start(table, { ...JENA, units: JENA.units.with(2, battle) });
  await table.press('Run the turn');
  const { france: path } = await saveReports(table, info);
  const axe = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

  for (const screen of [DESKTOP, PHONE]) {
    const preview = await Player.at(browser, { ...screen, javaScriptEnabled: false });
    await preview.open(path);
    await expect(preview.page.getByRole('img', { name: /^The map/ })).toBeInViewport();
    await expect(preview.page.locator('[data-unit="F-3"]').filter({ visible: true })).toHaveCount(
      1,
    );
    await expect(preview.page.getByRole('heading', { name: 'Battles' })).toBeVisible();
    await expect(preview.page.getByRole('button')).toHaveCount(0);

    const { page } = await Player.at(browser, screen);
    const faults = [];
    async function check() {
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        await page.evaluate(axe);
        const { violations } = await page.evaluate(() => window.axe.run());
        faults.push(...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`));
      }
    }
    // Axe is a script too, so the still page is checked with its own script taken out.
    writeFileSync(`${path}.html`, readFileSync(path, 'utf8').replace(/<script>.*<\/script>/s, ''));
    await page.goto(pathToFileURL(`${path}.html`).href);
    await check();
    await page.goto(pathToFileURL(path).href);
    await check();
    await page.getByRole('button', { name: 'Orders', exact: true }).click();
    await check();
    await page.getByRole('button', { name: /^III Corps/ }).click();
    await page.getByLabel('Standing orders').selectOption('Raid');
    await check();
    expect(faults).toEqual([]);
  }
});

test('a large scan is shrunk to fit a report, and stays under its hexes', async ({
  table,
  page,
  browser,
}, info) => {
  const hex = { hexWidth: 300, hexHeight: 260 };
  const scan = await page.evaluate(paintScan, {
    width: 4000,
    height: 3400,
    ...hex,
    type: 'image/png',
  });
  // What follows a PNG's end is ignored, and makes this one as heavy as a real scan.
  const heavy = Buffer.concat([Buffer.from(scan, 'base64'), Buffer.alloc(3_000_000)]);
  await start(table, {
    ...JENA,
    map: { rows: Array(12).fill('.'.repeat(16)), picture: { id: 'scan', x: 150, y: 120, ...hex } },
    towns: [...JENA.towns, town('Spot', 'fr', [4, 3])].map((each) => ({ ...each, size: 'C' })),
    units: [corps('F-5', 'V Corps', 'fr', [5, 5], 100)],
    pictureData: `data:image/png;base64,${heavy.toString('base64')}`,
  });
  const { france: path } = await saveReports(table, info);
  expect(readFileSync(path).length).toBeLessThan(2_000_000);

  const player = await Player.at(browser, DESKTOP);
  await player.open(path);
  const [spot, jena] = [await player.town('Spot'), await player.town('Jena')];
  // The scan's red spot is a quarter of a hex wide, under the town. Jena is 2¼ widths to the east.
  const quarter = (jena.x - spot.x) / 9;
  await player.page.addStyleTag({ content: '.blocks, .names { display: none }' });
  const shot = await player.page.screenshot();
  const redness = await page.evaluate(
    async ([bytes, points]) => {
      const pen = new OffscreenCanvas(1280, 800).getContext('2d', { willReadFrequently: true });
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return points
        .map(([x, y]) => pen.getImageData(x, y, 1, 1).data)
        .map(([red, green]) => red - green > 150);
    },
    [[...shot], [-0.7, -0.3, 0.3, 0.7].map((share) => [spot.x + share * quarter, spot.y])],
  );
  expect(redness).toEqual([false, true, true, false]);
});
