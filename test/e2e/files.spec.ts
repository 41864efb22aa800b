import { expect, test } from './table';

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
