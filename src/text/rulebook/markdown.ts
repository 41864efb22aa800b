import { COLUMNS, MORALE_COLUMNS, MORALE_ROWS, numbersOf, ROLLS, SYSTEMS } from '../../rules';
import type { Settings } from '../../rules';
import { HOUSE_RULES } from '../house-rules';
import { MUTINY_OUTCOMES } from '../journal/mutiny';
import { capitalize } from '../phrases';
import { HEX_CLASS_NAMES, rulebook } from '.';
import type { Paragraph } from '.';

function table(head: readonly string[], rows: (string | number)[][]): string {
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

function tablesOf(settings: Settings): Partial<Record<string, string[]>> {
  const columns: Record<string, number>[] = [
    settings.supports,
    settings.recruits,
    settings.garrison,
  ];
  return {
    Supply: [
      table(
        ['Class', 'Men fed', 'Recruits a year', 'Garrison'],
        Object.entries(HEX_CLASS_NAMES).map(([key, what]) => [
          `${key}: ${what}`,
          ...columns.map((column) => column[key] ?? ''),
        ]),
      ),
    ],
    Battle: [
      table(
        ['2D6', ...COLUMNS],
        settings.resultsTable.map((cells, row) => [
          ROLLS[row] ?? '',
          ...cells.map((cell) => `\`${cell}\``),
        ]),
      ),
      'Each cell gives the attackers’ loss and then the defenders’. A star drives that side back. `AE` eliminates the attackers, and `DE` the defenders.',
      table(
        ['Morale', ...MORALE_COLUMNS],
        settings.moraleTable.map((cells, row) => [
          MORALE_ROWS[row] ?? '',
          ...cells.map(capitalize),
        ]),
      ),
    ],
    Mutiny: [
      table(
        ['D6', 'The unit'],
        settings.mutinyTable.map((result, index) => [
          index + 1,
          capitalize(MUTINY_OUTCOMES[result]),
        ]),
      ),
    ],
  };
}

/** The rulebook as Markdown for the manual, with the same chapters as the app's rules page. */
export async function rulebookAsMarkdown(settings: Settings): Promise<string> {
  const chapters: [string, Paragraph[]][] = rulebook(settings);
  for (const [system, { name, board }] of Object.entries(SYSTEMS))
    if (board)
      chapters.push([name, (await board.words()).rulebook(numbersOf(settings, system, board))]);
  const tables = tablesOf(settings);
  return [
    ...chapters.flatMap(([chapter, paragraphs]) => [
      `## ${chapter}`,
      paragraphs.map(({ text, mark }) => `- ${text}${mark ? ` **[${mark}]**` : ''}`).join('\n'),
      ...(tables[chapter] ?? []),
    ]),
    '## House rules',
    'Each house rule is off until you switch it on. You can also switch off our rulings on taking towns, occupation and risings, and each of our rulings under Not to the death.',
    Object.values(HOUSE_RULES)
      .map((rule) => `- ${capitalize(rule)}`)
      .join('\n'),
  ].join('\n\n');
}
