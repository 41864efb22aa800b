import { MAX_SIDE, parseHexNumber } from '../../hex';
import { newCampaign, rankBy, rowsOf } from '../../rules';
import type { Campaign } from '../../rules';
import { CODE_PAGES, decodeAs, guessCodePage } from '../reading/code-pages';
import type { CodePage } from '../reading/code-pages';
import { isWorkbook } from '../file-kind';
import { FileError } from '../reading/file-error';
import { readJson } from '../reading/json';
import { decodeText, isUnicode, requireReadableSize } from '../reading/text';
import { hexNumberIn } from './cells';
import { readCsv, unguarded } from './csv';
import { mappingOf } from './fields';
import type { Muster } from './muster-roll';
import { readScenario, scenarioSheet } from './orbat-in';
import type { Scenario } from './orbat-in';
import type { Plan } from './rows';
import { headingsIn } from './sheet';
import type { Sheet } from './sheet';

/** A file of units, read as far as it can be without a campaign. */
export interface Roster {
  /** The likeliest first. A scenario has none until it meets a map. */
  sheets: Sheet[];
  scenario?: Scenario;
  codePage?: CodePage;
}

export function rosterFromText(text: string): Roster {
  if (!text.trim()) throw new FileError(['The file is empty.']);
  return /^\s*\{/.test(text)
    ? { sheets: [], scenario: readScenario(readJson(text).value) }
    : { sheets: [readCsv(text)] };
}

export async function readRoster(bytes: Uint8Array, stated?: CodePage): Promise<Roster> {
  requireReadableSize(bytes.length);
  if (isWorkbook(bytes)) {
    const sheets = await (await import('./xlsx')).readXlsx(bytes);
    return { sheets: rankBy(sheets, ({ rows }) => -(headingsIn(rows)?.known ?? 0)) };
  }
  if (!stated && isUnicode(bytes)) return rosterFromText(decodeText(bytes));
  if (bytes.includes(0)) throw new FileError(['This is not a text file.']);
  const codePage = stated ?? guessCodePage(bytes);
  return { ...rosterFromText(decodeAs(bytes, codePage)), codePage };
}

/** How one of a roster's sheets would be read, and notes on the file as a whole. */
export function planOf(
  { sheets, scenario, codePage }: Roster,
  campaign: Campaign,
  index: number = 0,
): { plan: Plan; notes: string[] } {
  const { sheet = sheets[index] ?? { name: '', rows: [] }, notes = [] } = scenario
    ? scenarioSheet(scenario, campaign)
    : {};
  const headings = headingsIn(sheet.rows)?.row ?? -1;
  const width = sheet.rows.reduce((most, { length }) => Math.max(most, length), 0);
  const head = sheet.rows[headings] ?? [];
  const others = sheets
    .filter((each) => each !== sheet && headingsIn(each.rows))
    .map(({ name }) => `“${name}”`);
  if (others.length > 0)
    notes.push(
      `Only the sheet “${sheet.name}” is read. There are units on ${others.join(', ')} too.`,
    );
  if (codePage)
    notes.push(
      `The file does not say how its accented letters are stored. It is read as ${CODE_PAGES[codePage]} (${codePage}): check the names.`,
    );
  return {
    plan: {
      sheet,
      headings,
      mapping: mappingOf(Array.from({ length: width }, (_, col) => head[col] ?? '')),
    },
    notes,
  };
}

const LEAST_MAP = { cols: 30, rows: 20 };

/** A campaign for a roster that has none: a blank map, large enough for the hexes that it names. */
export function blankFor(roster: Roster, name: string, index?: number): Campaign {
  const { scenario } = roster;
  const parts = {
    name: (scenario?.name.trim() || name).slice(0, 100) || undefined,
    date: scenario?.date,
  };
  const least = newCampaign({ ...parts, map: { rows: rowsOf(LEAST_MAP, () => 'open') } });
  const { sheet, mapping } = planOf(roster, least, index).plan;
  const size = { ...LEAST_MAP };
  for (const cells of sheet.rows) {
    const text = hexNumberIn(unguarded(cells[mapping.indexOf('at')] ?? ''));
    const hex = parseHexNumber(
      { ...least.map, cols: MAX_SIDE, rows: MAX_SIDE },
      least.map.numbering,
      text,
    );
    // A town's name with a figure in it is no hex.
    if (hex && !/\p{L}{3}/u.test(text))
      [size.cols, size.rows] = [Math.max(size.cols, hex[0] + 1), Math.max(size.rows, hex[1] + 1)];
  }
  return newCampaign({ ...parts, map: { rows: rowsOf(size, () => 'open') } });
}

/** A scenario's sides bring their colours, and the friends among them are at war with the foes. `atWar` sets all at war. */
export function withSides(command: Muster, { scenario }: Roster, atWar: boolean = false): Muster {
  const factions = command.factions ?? [];
  const sideOf = ({ name }: { name?: string }): Scenario['sides'][number] | undefined =>
    scenario?.sides.find((side) => side.name.trim() === name);
  const opposed = (...identities: (string | undefined)[]): boolean =>
    atWar || identities.sort().join() === '3,6';
  return {
    ...command,
    factions: factions.map((faction, index) => ({
      ...faction,
      colour: /^#[\da-f]{6}$/i.exec(sideOf(faction)?.symbolOptions?.fillColor ?? '')?.[0],
      enemies: factions
        .slice(0, index)
        .filter((other) =>
          opposed(sideOf(faction)?.standardIdentity, sideOf(other)?.standardIdentity),
        )
        .map(({ id }) => id),
    })),
  };
}
