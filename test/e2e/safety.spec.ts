import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, Table, test } from './table';
import { randomBytes } from 'node:crypto';

const DAY_MS = 86_400_000;

/** Runs `work(store)` on a store of the app's database, as a fault of the disk or another version might. */
function tamper(page, name, work) {
  return page.evaluate(
    ([name, source]) =>
      new Promise((resolve, reject) => {
        indexedDB.open('cantonment').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction([...database.objectStoreNames], 'readwrite');
          transaction.objectStore(name).openCursor().onsuccess = ({ target: { result } }) => {
            if (result) new Function(`return ${source}`)()(result);
            result?.continue();
          };
          transaction.oncomplete = () => resolve(database.close());
          transaction.onabort = reject;
        };
      }),
    [name, String(work)],
  );
}

async function nameSnapshot(table, title) {
  await table.menu(/^Library/);
  await table.fill('Name of the snapshot', title);
  await table.press('Take a snapshot');
  await expect(table.page.getByRole('listitem').filter({ hasText: title })).toBeVisible();
  await table.press('Close');
}

test('a browser that dies in mid-save keeps all that it showed as saved', async ({
  playwright,
  launchOptions,
  channel,
  baseURL,
}) => {
  const profile = await mkdtemp(join(tmpdir(), 'cantonment-'));
  async function visit() {
    const context = await playwright.chromium.launchPersistentContext(profile, {
      ...launchOptions,
      channel,
      baseURL,
      serviceWorkers: 'block',
    });
    const table = new Table(await context.newPage());
    await table.open();
    return { context, table };
  }

  const { context, table } = await visit();
  await table.press('Next day');
  await table.saved();
  const shownAsSaved = await table.campaign();
  // The page hangs for good once the date of the next save is written, and before its journal is.
  await table.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key?.[1] !== '1:journal') return put.call(this, value, key);
      const request = new XMLHttpRequest();
      request.open('POST', 'never-answered', false);
      request.send(document.querySelector('header').textContent);
    };
  });
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  let hang;
  const hung = new Promise((resolve) => (hang = resolve));
  await table.page.route('**/never-answered', hang);
  table.press('Next day').catch(() => null);
  expect((await hung).request().postData()).toContain('Saving…');
  const dead = context.waitForEvent('close');
  for (const { id } of processInfo.toReversed()) process.kill(id, 'SIGKILL');
  await dead;

  const again = await visit();
  expect(await again.table.campaign()).toEqual(shownAsSaved);
  await again.context.close();
  await rm(profile, { recursive: true, force: true, maxRetries: 5 });
});

test('two tabs that edit at once keep both versions', async ({ table, context }) => {
  await table.saved();
  const other = new Table(await context.newPage());
  await other.open();
  await other.saved();
  await Promise.all([table.press('Next day'), other.press('Next shift')]);
  for (const tab of [table, other]) await tab.reload();
  await expect(table.clock).toHaveText('2 July 2000 shift 1');
  await expect(other.clock).toHaveText('1 July 2000 shift 2');
  await other.menu(/^Library/);
  await expect(other.page.getByRole('button', { name: /^Upper Silesia/ })).toHaveCount(2);
});

test('a tab that the GM comes back to catches up, and one that has not says that it parted', async ({
  table,
  page,
  context,
}) => {
  await table.press('Next shift');
  await table.saved();
  const other = new Table(await context.newPage());
  await other.open();
  await other.press('Next day');
  await other.saved();
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(table.clock).toContainText('2 July');
  // Undo takes back the other tab's last step, and does not jump to this tab's own.
  await table.press('Undo');
  await expect(table.clock).toHaveText('1 July 2000 shift 2');
  await table.press('Redo');
  await table.press('Next day');
  await table.saved();
  await other.press('Next shift');
  await expect(other.page.getByRole('alert')).toContainText('Both versions are kept');
  await table.reload();
  await expect(table.clock).toContainText('3 July');
});

test('a full disk is owned up to, and the save is made once there is room', async ({
  page,
  context,
  baseURL,
}) => {
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: baseURL, quotaSize: 2e6 });
  const table = new Table(page);
  await table.open();
  await table.press('Next day');
  await table.saved();
  const filler = Array.from({ length: 60 }, (_, index) => ({
    at: [index % 9, Math.floor(index / 9)],
    text: randomBytes(60_000).toString('base64'),
  }));
  const saved = await table.campaign();
  const bigger = { ...saved, name: 'Bigger', map: { ...saved.map, hexNotes: filler } };
  await table.import('bigger.json', JSON.stringify(bigger));
  await expect(page.getByRole('alert')).toContainText('the disk is full');
  expect(JSON.parse(await table.download('Not saved: the disk is full. Download'))).toEqual(bigger);

  await session.send('Storage.overrideQuotaForOrigin', { origin: baseURL });
  await table.reload();
  expect(await table.campaign()).toEqual(bigger);
  await table.menu(/^Upper Silesia, 2 July/);
  await expect(page).toHaveTitle(/^Upper Silesia/);
  expect(await table.campaign()).toEqual(saved);
});

test('blocked storage is owned up to, and a download is offered', async ({ table, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await table.open();
  await expect(page.getByRole('alert')).toContainText('storage is blocked');
  await table.press('Next day');
  expect(JSON.parse(await table.download('Not saved: storage is blocked. Download')).date).toBe(
    '2000-07-02',
  );
});

for (const [damage, work] of Object.entries({
  garbled: (record) => record.key[1] === ':units' && record.update([{ id: 'torn' }]),
  lost: (record) => record.key[1] === '0:journal' && record.delete(),
})) {
  test(`a record with a ${damage} part falls back to the last good snapshot, and is kept`, async ({
    table,
    page,
  }) => {
    await table.press('Next day');
    await nameSnapshot(table, 'Sound');
    const sound = await table.campaign();
    await table.press('Next day');
    await nameSnapshot(table, 'Also damaged');
    await tamper(page, 'parts', work);
    await tamper(page, 'snapshots', (record) => {
      if (record.value.title === 'Also damaged')
        record.source.transaction.objectStore('archives').put(new ArrayBuffer(9), record.key);
    });
    await table.reload();
    await expect(page.getByRole('alert')).toContainText(/was damaged.*That is 2 July 2000/);
    expect(JSON.parse(await table.download('Download the record')).date).toBe('2000-07-03');
    expect(await table.campaign()).toEqual(sound);

    await table.reload();
    await table.menu(/^Library/);
    await page.getByRole('button', { name: /damaged.*3 July/ }).click();
    await expect(page.getByRole('dialog')).toContainText('would not open');
  });
}

test('a record from a newer version is refused plainly, and left as it is', async ({
  table,
  page,
}) => {
  await table.saved();
  await tamper(page, 'parts', (record) => record.key[1] === ':version' && record.update(99));
  await table.reload();
  await expect(page.getByRole('alert')).toContainText('A newer Cantonment saved this campaign');
  await table.press('Next day');
  await table.saved();
  await table.menu(/^Upper Silesia, 1 July/);
  expect(JSON.parse(await table.download('Download the record'))).toMatchObject({
    version: 99,
    date: '2000-07-01',
  });
});

test('the library renames, duplicates, deletes and brings back', async ({ table, page }) => {
  await table.press('Next day');
  await table.menu(/^Library/);
  const [kept, deleted] = ['In this browser', 'Deleted'].map((name) =>
    page.getByRole('region', { name }).getByRole('button'),
  );
  await table.press('Duplicate');
  await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toHaveValue(/\(copy\)$/);
  await table.fill('Name', 'What if');
  await page.keyboard.press('Enter');
  await expect(kept).toHaveText([/^What if/, /^Upper Silesia/]);

  await kept.last().click();
  await expect(page.getByRole('region', { name: 'A copy of your own' })).toBeVisible();
  await table.press('Delete');
  await expect(deleted).toHaveText([/^Upper Silesia/]);
  await table.press('Close');
  await table.reload();
  await expect(page).toHaveTitle(/^What if/);

  await table.menu(/^Library/);
  await deleted.click();
  await table.press('Bring it back');
  await table.press('Open');
  await expect(page).toHaveTitle(/^Upper Silesia/);
  await expect(table.clock).toContainText('2 July');
});

test('a snapshot is taken unasked, and restoring it can be undone, even after a reload', async ({
  table,
  page,
}) => {
  await page.clock.install();
  await table.reload();
  await table.press('Next day');
  await table.saved();
  const second = await table.campaign();
  await page.clock.fastForward(61_000);
  await table.press('Next day');
  const restore = async (text) => {
    await table.menu(/^Library/);
    await page
      .getByRole('listitem')
      .filter({ hasText: text })
      .getByRole('button', { name: 'Restore' })
      .first()
      .click();
    await expect(page.getByRole('dialog')).toBeHidden();
  };
  await restore(/^2 July/);
  expect(await table.campaign()).toEqual(second);
  await page.keyboard.press('Control+z');
  await expect(table.clock).toContainText('3 July');
  await page.keyboard.press('Control+y');
  await table.reload();
  await restore(/^Left on 3 July/);
  await expect(table.clock).toContainText('3 July');
});

test('a file on the disk follows the campaign, unless something else has changed it', async ({
  table,
  page,
}) => {
  // No test can work the system's picker, so it gives a real file of the origin's own.
  await page.addInitScript(() => {
    window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('war.json', { create: true });
  });
  await table.reload();
  const onDisk = () =>
    page.evaluate(async () =>
      (await (await showSaveFilePicker()).getFile()).text().catch(() => ''),
    );
  await table.menu(/^Library/);
  await table.press('Keep a file up to date…');
  await expect(page.getByRole('dialog')).toContainText('war.json is up to date');
  await table.press('Close');
  await table.reload();
  await table.press('Next day');
  await expect.poll(onDisk).toBe(await table.export());

  await page.evaluate(async () => {
    const stream = await (await showSaveFilePicker()).createWritable();
    await stream.write('Edited by hand');
    await stream.close();
  });
  await table.press('Next day');
  await expect(page.getByRole('button', { name: 'Saved, but not to its file' })).toBeVisible();
  expect(await onDisk()).toBe('Edited by hand');
});

test('the GM is reminded when his last export is old', async ({ table, page }) => {
  await table.saved();
  await table.export();
  await table.reload();
  await page.clock.setSystemTime(Date.now() + 9.5 * DAY_MS);
  await table.press('Next day');
  await expect(page.getByRole('alert')).toContainText('is 9 days old');
  await expect(page.getByRole('button', { name: 'Saved, no copy for 9 days' })).toBeVisible();
  await page.keyboard.press('Control+s');
  await expect(page.getByRole('button', { name: 'Saved', exact: true })).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a screen that cannot be drawn leaves export within reach', async ({ page }) => {
  const table = new Table(page);
  await table.open();
  await page.evaluate(() => {
    Number.prototype.toLocaleString = () => {
      throw new Error('A fault');
    };
  });
  await table.press('Next day');
  await expect(page.getByRole('alert')).toContainText('could not be drawn');
  expect(JSON.parse(await table.download('Export the campaign')).date).toBe('2000-07-02');
});

test('a tab whose record is erased under it says so, and can save it anew', async ({
  table,
  page,
}) => {
  await table.press('Next day');
  await table.saved();
  await tamper(page, 'cards', (record) => record.delete());
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByRole('button', { name: /^Not saved: it was deleted/ })).toBeVisible();
  await table.press('Put it back');
  await table.menu(/^Library/);
  await expect(page.getByRole('button', { name: /^Upper Silesia open 2 July/ })).toBeVisible();
  await table.reload();
  await expect(table.clock).toContainText('2 July');
});

test('a campaign that was left unsaved keeps its changes when it is opened again', async ({
  table,
  page,
}) => {
  await table.saved();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await table.press('Next day');
  await table.menu(/Gettysburg/);
  await expect(table.clock).toContainText('1863');
  await table.menu(/^Upper Silesia/);
  await expect(table.clock).toContainText('2 July 2000');
  await expect(page.getByRole('button', { name: /^Not saved/ })).toBeVisible();
});

test('a record that only could not be read is not condemned', async ({ table, page }) => {
  await nameSnapshot(table, 'Old');
  await table.press('Next day');
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      if (this.name === 'parts' && !window.mended) throw new DOMException('Busy', 'UnknownError');
      return get.call(this, key);
    };
  });
  await table.reload();
  await expect(page.getByRole('alert')).toContainText('could not be read');
  await page.evaluate(() => (window.mended = true));
  await table.menu(/^Upper Silesia, 2 July/);
  await expect(table.clock).toContainText('2 July');
});
