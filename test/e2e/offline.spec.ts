import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, Table, test } from './table';

test.use({ serviceWorkers: 'allow' });

/** A static host with the app in a folder, which can be given a new release or be switched off. */
async function host() {
  const [files, folder] = [sirv('dist/app'), '/games/war/'];
  const site = { release: 1, strays: [] };
  const server = createServer(async (request, response) => {
    if (!request.url.startsWith(folder)) {
      site.strays.push(request.url);
      return response.writeHead(404).end();
    }
    request.url = request.url.slice(folder.length - 1);
    if (request.url !== '/sw.js') return files(request, response);
    response.setHeader('Content-Type', 'text/javascript');
    response.end(`${await readFile('dist/app/sw.js')}\n// ${site.release}`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  site.url = `http://127.0.0.1:${server.address().port}${folder}`;
  site.stop = () => server.close().closeAllConnections();
  return site;
}

test('after one visit it all works offline, from a sub-path, and an update waits its turn', async ({
  page,
  context,
}) => {
  const site = await host();
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  const table = new Table(page);
  await page.goto(site.url);
  await table.ready();
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);

  site.release = 2;
  await table.press('Next day');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting), {
      timeout: 60_000,
    })
    .toBe(true);
  await table.menu(/^Library/);
  await expect(page.getByRole('dialog')).toContainText('An update is ready');
  await table.press('Close');
  // Undo would not have outlived a reload.
  await expect(page.getByRole('button', { name: 'Undo' })).toBeEnabled();

  site.stop();
  await context.setOffline(true);
  await table.reload();
  await expect(table.clock).toContainText('2 July');
  await table.menu(/^Sample: Gettysburg/);
  await expect(table.clock).toContainText('1863');
  await table.press('New');
  await page.getByRole('searchbox').fill('Christchurch');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(/\d+ towns/);

  expect([...origins]).toEqual([new URL(site.url).origin]);
  expect(site.strays).toEqual([]);
});
