import { MAX_GRID_SIDE, parseHexNumber } from '../../hex';
import { newCampaign, rowsOf } from '../../rules';
import type { Campaign } from '../../rules';
import { unescapeCell } from './escape';
import { hexNumberIn, WRITTEN_NUMBERS } from './places';
import { planImport } from './read-roster';
import type { RosterFile } from './read-roster';
import type { ImportPlan } from './rows';

const MIN_MAP_SIZE = { cols: 30, rows: 20 };

/** A new campaign to import a roster into, with a blank map large enough for the roster's hexes. */
export function blankCampaignFor(
  roster: RosterFile,
  name: string,
  planFor: (campaign: Campaign) => ImportPlan = (campaign) => planImport(roster, campaign).plan,
): Campaign {
  const { scenario } = roster;
  const parts = {
    name: (scenario?.name.trim() || name).slice(0, 100) || undefined,
    date: scenario?.date,
  };
  const smallest = newCampaign({ ...parts, map: { rows: rowsOf(MIN_MAP_SIZE, () => 'open') } });
  const { sheet, mapping } = planFor(smallest);
  const size = { ...MIN_MAP_SIZE };
  const numbers = sheet.rows.flatMap((cells) => [
    hexNumberIn(unescapeCell(cells[mapping.indexOf('at')] ?? '')),
    ...(cells[mapping.indexOf('orders')]?.match(WRITTEN_NUMBERS) ?? []),
  ]);
  for (const text of numbers) {
    const hex = parseHexNumber(
      { ...smallest.map, cols: MAX_GRID_SIDE, rows: MAX_GRID_SIDE },
      smallest.map.numbering,
      text,
    );
    // Skip town names that happen to contain digits.
    if (hex && !/\p{L}{3}/u.test(text))
      [size.cols, size.rows] = [Math.max(size.cols, hex[0] + 1), Math.max(size.rows, hex[1] + 1)];
  }
  return newCampaign({ ...parts, map: { rows: rowsOf(size, () => 'open') } });
}
