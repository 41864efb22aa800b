import { expect, Table, test } from './table';

const SMALL = { format: 'cantonment', version: 1, name: 'Island', map: { rows: ['.r~', 'wr~'] } };

test('a bad file says where and why, and leaves the campaign alone', async ({ table, page }) => {
  await table.press('Next day');
  const before = await table.export();
  await table.import('broken.json', before.replace('"men": 65', '"men": -65'));
  await expect(page.getByRole('alert')).toContainText(
    /Line \d+, units\[0\]\.men \(B 1\/116th\): must be at least 1, not -65/,
  );
  await table.reload();
  expect(await table.campaign()).toEqual(JSON.parse(before));
});

test('a dropped file opens, and the campaign before it is kept', async ({ table, page }) => {
  await table.press('Next day');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'island.json'));
    return transfer;
  }, JSON.stringify(SMALL));
  await table.map.dispatchEvent('drop', { dataTransfer });
  await expect(page).toHaveTitle(/^Island/);

  await table.reload();
  await page.getByRole('button', { name: 'Campaign menu: Island' }).click();
  await page.getByRole('menuitem', { name: /^Upper Silesia, 2 July 2000/ }).click();
  await expect(page.getByTestId('clock')).toContainText('2 July 2000');
});

test('two tabs do not overwrite each other', async ({ table, context }) => {
  await table.reload();
  const other = new Table(await context.newPage());
  await other.open();
  await table.press('Next day');
  await table.reload();
  await other.press('Next shift');
  await expect(other.page.getByRole('alert')).toContainText('Both versions are kept');
  await other.page.getByRole('button', { name: /^Campaign menu/ }).click();
  await expect(
    other.page.getByRole('menuitem', { name: /^Upper Silesia, 2 July 2000/ }),
  ).toBeVisible();
});

test('blocked storage is owned up to, and export still works', async ({ table, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await table.open();
  await table.press('Next day');
  await expect(page.getByRole('alert')).toContainText('Not saved');
  expect((await table.campaign()).date).toBe('2000-07-02');
});
