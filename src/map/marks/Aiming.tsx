import { useMemo } from 'react';
import type { ReactElement } from 'react';
import { reachOf } from '../../rules';
import { findPlaced, leadFirst, useAppStore } from '../../store';
import type { Aim } from '../../store';
import { COUNTER } from '../counters/face';
import { Painting } from '../Painting';
import { outlineHex } from '../pen';
import { paintArrow, shiftEnds } from './march';
import { paintRegion } from './regions';

/**
 * Shades the hexes that the units being sent can reach this shift, or that they can withdraw to.
 */
export function Reach(): ReactElement {
  const campaign = useAppStore((table) => table.campaign);
  const tool = useAppStore((table) => table.tool);
  const settingUp = useAppStore((table) => table.settingUp);
  const region = useMemo(() => {
    if (tool.name === 'withdraw') return tool.choices;
    if (tool.name !== 'send' || settingUp || tool.formation || tool.plan !== undefined) return [];
    const units = findPlaced(campaign, tool.units);
    return [...units.slice(0, 1).map(({ at }) => at), ...reachOf(campaign, units)];
  }, [campaign, tool, settingUp]);
  return <Painting paint={(context) => paintRegion(context, region)} />;
}

/** The hex under the cursor, and the route to it. */
export function Aiming({ aim }: { aim: Aim | null }): ReactElement {
  const campaign = useAppStore((table) => table.campaign);
  const tool = useAppStore((table) => table.tool);
  const cursor = useAppStore((table) => table.cursor);
  return (
    <Painting
      paint={(context) => {
        const { palette } = context;
        const colour =
          aim?.intent === 'attack' || aim?.intent === 'refused' ? palette.danger : palette.select;
        if (cursor) outlineHex(context, cursor, colour, tool.name === 'select' ? 1.2 : 3);
        const units = tool.name === 'send' ? leadFirst(findPlaced(campaign, tool.units), tool) : [];
        if (tool.name !== 'send' || !aim || !units[0]) return;
        paintArrow(context, {
          hexes: [units[0].at, ...aim.route],
          colour,
          ticks: shiftEnds(aim.shifts),
          waypoints: [...tool.before, ...tool.after.slice(0, -1)],
          shortBy: tool.dragging && !tool.rerouting ? COUNTER * 0.4 : 0,
        });
      }}
    />
  );
}
