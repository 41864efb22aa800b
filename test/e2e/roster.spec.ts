import { workbook } from '../support/workbooks';
import { expect, HEX, test } from './table';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const cells = (...rows) => rows.map((row) => row.join('\t')).join('\n');
const rowOf = (page, name) => page.getByRole('row', { name: new RegExp(name) });

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('Control+v');
}

test('paste, preview, import, edit, place and undo', async ({ table, page }) => {
  await paste(
    page,
    cells(
      ['Code', 'Name', 'Side', 'Bayonets', 'Town'],
      ['N1', 'Nysa Guard', 'Czechs', '1 200', ''],
      ['N2', 'Olesno Guard', 'US', '80', 'olesno'],
      ['N3', 'Ghosts', 'US', 'many', ''],
    ),
  );
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('No column is read as Men');
  await dialog.getByRole('combobox', { name: 'Column D' }).selectOption({ label: 'Men' });
  await expect(dialog.getByRole('alert')).toContainText(
    'Row 4, column D (Bayonets): “many” is not a whole number.',
  );
  await table.press('Import all but 1 row');
  expect((await table.campaign()).units.slice(15)).toMatchObject([
    { id: 'N1', faction: 'czechs', men: 1200, at: null },
    { id: 'N2', at: [25, 9] },
  ]);
  await expect(rowOf(page, 'Nysa Guard')).toBeInViewport();

  await page
    .getByRole('region', { name: 'Tray' })
    .getByRole('button', { name: 'Nysa Guard' })
    .hover();
  await page.mouse.down();
  await table.carryTo([27, 9]);
  await page.mouse.up();
  await expect(page.getByRole('region', { name: 'Tray' })).toBeHidden();

  await page.getByRole('searchbox', { name: 'Filter' }).fill('czech');
  await rowOf(page, 'Nysa Guard').getByRole('gridcell', { name: '1,200' }).dblclick();
  await page.keyboard.type('950');
  await page.keyboard.press('Tab');
  await page.keyboard.type('3\n');
  await expect(page.getByRole('list', { name: 'Totals' })).toHaveText(
    'Czechs 1 unit, 950 men, 3 AFVs, strength 3,836',
  );
  expect(await table.unit('N1')).toMatchObject({ men: 950, afvs: 3, at: [27, 9] });

  for (let step = 0; step < 4; step++) await table.press('Undo');
  const { units, factions } = await table.campaign();
  expect([units.length, factions.length]).toEqual([15, 6]);
});

test('the roster sorts, follows the map, and changes and orders many at once', async ({
  table,
  page,
}) => {
  await table.press('Roster');
  await page.getByRole('button', { name: 'Men', exact: true }).dblclick();
  await expect(page.getByRole('row').nth(1)).toContainText('129th HQ');
  await table.click(HEX.kluczbork);
  await expect(page.getByRole('row', { selected: true })).toContainText('Kluczbork Garrison');

  await page.getByRole('combobox', { name: 'Faction shown' }).selectOption({ label: 'US' });
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await page.getByRole('combobox', { name: 'Column to set' }).selectOption({ label: 'Morale' });
  await page.getByRole('combobox', { name: 'New value' }).fill('elite');
  await table.press('Set');
  await table.inspector.getByText('Standing orders').click();
  await table.inspector.getByRole('combobox', { name: 'Task' }).selectOption({ label: 'Hold' });
  const { units } = await table.campaign();
  expect(
    units
      .filter(({ morale, orders }) => morale === 6 && orders.task === 'hold')
      .map(({ faction }) => faction),
  ).toEqual(Array(5).fill('us'));
});

test('cells are copied and pasted in the roster, and a mistyped faction is not made unasked', async ({
  table,
  page,
}) => {
  await table.press('Roster');
  await rowOf(page, 'US-116-01').getByRole('gridcell', { name: '65', exact: true }).click();
  await paste(page, cells(['70', '1'], ['1,090', '2']));
  await page.keyboard.press('Control+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('70');
  for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await page.keyboard.type('Sovet\n');
  await expect(page.getByRole('alert')).toContainText('There is no faction called “Sovet”');
  expect((await table.campaign()).units.slice(0, 2)).toMatchObject([
    { men: 70, afvs: 1, faction: 'us' },
    { men: 1090, afvs: 2 },
  ]);
});

test('a formation is shown as a tree, and moves together', async ({ table, page }) => {
  await table.click(HEX.outpost);
  await table.press('Edit');
  await table.inspector.getByRole('combobox', { name: 'Parent' }).fill('b 1/116th');
  await page.keyboard.press('Enter');
  await table.click(HEX.dobrodzien);
  await table.press('Select the whole formation');
  await table.drag(HEX.dobrodzien, [27, 13]);
  const { units } = await table.campaign();
  expect(units.slice(0, 2).map(({ march }) => march.via)).toEqual([[[27, 13]], [[24, 14]]]);

  await table.press('Roster');
  await expect(rowOf(page, 'US-116-02')).toHaveAttribute('aria-level', '2');
  await table.press('Fold B 1/116th');
  await expect(rowOf(page, 'US-116-02')).toBeHidden();
});

test('a workbook updates units by their codes, and each export comes back unchanged', async ({
  table,
  page,
}) => {
  await table.press('Import units');
  await table.choose('Choose a file', {
    name: 'losses.xlsx',
    mimeType: 'application/zip',
    buffer: Buffer.from(
      workbook({
        Losses: [
          ['Unit Code', 'Men'],
          ['US-116-01', 58],
        ],
      }),
    ),
  });
  await expect(page.getByRole('dialog')).toContainText('Men 65 → 58');
  await table.press('Import');
  expect(await table.unit('US-116-01')).toMatchObject({ men: 58, afvs: 9 });

  for (const [item, ending] of [
    [/with semicolons/, 'csv'],
    [/as a workbook/, 'xlsx'],
  ]) {
    await table.press('Export or print');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('menuitem', { name: item }).click(),
    ]);
    expect(download.suggestedFilename()).toBe(`Upper Silesia 2000-07-01.${ending}`);
    await table.press('Import…');
    await table.choose('Choose a file', await download.path());
    await expect(page.getByRole('dialog')).toContainText('The campaign has all of this already');
    await page.keyboard.press('Escape');
  }
});

test('the sample’s fifteen cards print on two pages', async ({ table, page, context }) => {
  await table.find('print unit cards');
  await expect(page.frameLocator('iframe').getByRole('article')).toHaveCount(15);
  const saved = await context.newPage();
  await saved.setContent(String(await table.download('Save as a page')));
  for (const format of ['A4', 'Letter'])
    expect(String(await saved.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(2);
});
