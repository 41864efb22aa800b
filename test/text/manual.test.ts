import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { rulebookAsMarkdown } from '../../src/text/rulebook/markdown';
import { settingsSchema } from '../../src/rules';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(page, 'utf8');

test('the manual’s rules are the app’s; if not, npm run make:rules', async () => {
  const words = (text) => text.replace(/[^\p{L}\d]+/gu, ' ').trim();
  expect(words(read('docs/rules.md'))).toContain(
    words(await rulebookAsMarkdown(settingsSchema.parse({}))),
  );
});

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const anchorsIn = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w ]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(path) || (anchor && !anchorsIn(path).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
