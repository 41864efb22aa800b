import { MAX_SIDE, parseHexNumber } from '../../hex';
import { newCampaign, rowsOf } from '../../rules';
import type { Campaign } from '../../rules';
import { hexNumberIn } from './cells';
import { unguarded } from './guard';
import { planOf } from './roster';
import type { Roster } from './roster';
import type { Plan } from './rows';

const LEAST_MAP = { cols: 30, rows: 20 };

/** A campaign for a roster that has none: a blank map, large enough for the hexes that it names. */
export function blankFor(
  roster: Roster,
  name: string,
  planFor: (campaign: Campaign) => Plan = (campaign) => planOf(roster, campaign).plan,
): Campaign {
  const { scenario } = roster;
  const parts = {
    name: (scenario?.name.trim() || name).slice(0, 100) || undefined,
    date: scenario?.date,
  };
  const least = newCampaign({ ...parts, map: { rows: rowsOf(LEAST_MAP, () => 'open') } });
  const { sheet, mapping } = planFor(least);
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
