import { test } from '../e2e/table';
import { median } from './measure';

/** From an act in the page to the frame after the one that shows it. */
function timed(page, act, argument) {
  return page.evaluate(
    async ([source, given]) => {
      const start = performance.now();
      new Function(`return ${source}`)()(given);
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
    [String(act), argument],
  );
}

function campaignOf(size) {
  const units = Array.from({ length: size }, (_, index) => ({
    ...{
      id: `U-${index}`,
      name: `Rifles ${index}`,
      faction: index % 2 ? 'red' : 'blue',
      men: 50 + ((index * 37) % 900),
      morale: 4,
    },
    ...{
      commander: { ccr: 3 },
      at: [(index * 7) % 200, Math.floor(index / 50) % 120],
      parent: index % 20 > 1 ? `U-${index - (index % 20) + (index % 2)}` : null,
    },
  }));
  return JSON.stringify({
    format: 'cantonment',
    version: 1,
    factions: [{ id: 'blue' }, { id: 'red' }],
    map: { rows: Array(120).fill('.'.repeat(200)) },
    units,
  });
}

for (const size of [50, 5000]) {
  test(`the roster with ${size} units, in ms`, async ({ table, page }) => {
    await table.import('army.json', campaignOf(size));
    await table.press('Roster');
    await page.getByRole('treegrid').waitFor();
    const of = async (act, prepare) => {
      const times = [];
      for (let run = 0; run < 5; run++) {
        await prepare?.(run);
        await page.waitForTimeout(700);
        times.push(await timed(page, act, run));
      }
      return Math.round(median(times));
    };
    const results = {
      scroll: await of(
        (run) => (document.querySelector('[role=treegrid]').scrollTop = run % 2 ? 0 : 60_000),
      ),
      sort: await of(() => [...document.querySelectorAll('[role=columnheader] button')][0].click()),
      select: await of((run) =>
        document.querySelectorAll('[role=row] > [role=gridcell]:nth-child(5)')[run + 5].click(),
      ),
      edit: await of(
        () => document.activeElement.blur(),
        async (run) => {
          await page.getByRole('treegrid').focus();
          await page.keyboard.type(String(100 + run));
        },
      ),
      'select all': await of(
        () => document.querySelector('[aria-label="Select all"]').click(),
        () => page.keyboard.press('Escape'),
      ),
      'change all': await of(
        () => document.querySelector('[aria-label="New value"]').form.requestSubmit(),
        async (run) => {
          await page
            .getByRole('combobox', { name: 'Column to set' })
            .selectOption({ label: 'AFVs' });
          await page.getByRole('combobox', { name: 'New value' }).fill(String(run + 1));
        },
      ),
      filter: await of(
        (run) => document.execCommand('insertText', false, 'rifle'[run]),
        () => page.getByRole('searchbox').focus(),
      ),
    };
    console.table({ [size]: results });
  });
}
