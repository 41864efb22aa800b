import { expect, test } from './table';

test('a new map, a war in one click, a month, and a veto', async ({ table, page }) => {
  await table.press('New');
  await page.getByRole('searchbox').fill('Kalisz');
  await table.fill('Columns', 24);
  await table.fill('Rows', 16);
  await expect(page.getByText(/^24 × 16 hexes of 10 km/)).toBeVisible();
  // A new campaign's seed is random. This makes it the same on every run.
  await page.evaluate(() => (crypto.getRandomValues = (numbers) => numbers.fill(1)));
  await table.press('Create');
  await table.press('3 factions');
  await table.press('Start a war');
  await expect(table.inspector.getByText(/Aim: Conquer/)).toHaveCount(3);
  await table.press('Next month of war');
  await expect(table.inspector).toContainText('What the staffs are doing now');

  const { factions, towns } = await table.campaign();
  const { name, operation } = factions.find(({ operation }) => operation);
  const target = towns.find(({ at }) => String(at) === String(operation.target)).name;
  const ring = await table.point(operation.target, [0, -1.15 * 44]);
  const withoutRing = await table.colourAt(ring);
  await page.keyboard.press('Escape');
  await table.inspector.getByRole('button', { name }).click();
  await expect(table.inspector).toContainText(new RegExp(`Current operation.*${target}`));
  await expect.poll(() => table.colourAt(ring)).not.toEqual(withoutRing);

  await table.press('Veto');
  await expect(table.journal).toContainText(`${target}: the GM has vetoed it`);
});
