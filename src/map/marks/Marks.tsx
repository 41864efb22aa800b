import type { ReactElement } from 'react';
import { hexKey, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { factionById, indexByHex, isPlaced, shiftsAlong, targetsOf } from '../../rules';
import type { Campaign, PlacedUnit } from '../../rules';
import {
  activeSendTool,
  activeTool,
  displayedCampaign,
  findPlaced,
  isPreviewing,
  isSelected,
  selectedUnits,
  useAppStore,
  useWinterQuarters,
  visibleOverlay,
} from '../../store';
import type { Selection } from '../../store';
import { COUNTER_SIZE } from '../counters/layout';
import { Painting } from '../Painting';
import { inSteps, outlineHex } from '../pen';
import type { PaintContext } from '../pen';
import { paintArrow, shiftEnds } from './arrow';
import {
  paintSpentHexesAndStragglers,
  paintClash,
  paintFortifications,
  paintNoteMarks,
} from './tokens';
import { paintCouriers } from './couriers';
import { paintOperation } from './operation';
import { paintSupplyLine, paintSupplyNet } from './supply';
import { paintWinterRoom } from './winter';

/** With more supply lines than this, the map would be unreadable. */
const MAX_SUPPLY_LINES = 40;
const MARCH_STEPS = 8;
/** From farther off, the ticks of other units' marches are only specks. */
const LEAST_SCALE_FOR_TICKS = 0.12;

function paintMarch(
  context: PaintContext,
  campaign: Campaign,
  unit: PlacedUnit,
  selected: boolean,
): void {
  if (!unit.march) return;
  const { route, via, secret } = unit.march;
  const colour = selected ? context.palette.select : factionById(campaign, unit.faction).colour;
  if (secret) {
    for (const way of secret.routes)
      paintArrow(context, { hexes: [unit.at, ...way], colour, faint: true, dashed: true });
    return;
  }
  const endsAtCounter = indexByHex(campaign.units).has(hexKey(route.at(-1) ?? unit.at));
  paintArrow(context, {
    hexes: [unit.at, ...route],
    colour,
    ticks:
      selected || context.scale >= LEAST_SCALE_FOR_TICKS
        ? shiftEnds(shiftsAlong(campaign, unit))
        : [],
    waypoints: selected ? via.slice(0, -1) : [],
    shortBy: endsAtCounter ? COUNTER_SIZE * 0.6 : 0,
    faint: !selected,
  });
}

/** Everything between the ground and the counters: supply, marches, notes and the selected hex. */
export function MarksUnderCounters(): ReactElement {
  const campaign = useAppStore(displayedCampaign);
  const selection = useAppStore((state) => state.selection);
  const overlay = useAppStore(visibleOverlay);
  const quarters = useWinterQuarters();
  const sending = useAppStore((state) => activeSendTool(state)?.units ?? null);
  const selected = selectedUnits(campaign, selection).filter(isPlaced);
  // A past day does not record the operation of its time.
  const showsToday = !useAppStore(isPreviewing);
  const factionId = selection.kind === 'faction' ? selection.id : selected[0]?.faction;
  const faction = campaign.factions.find(({ id }) => id === factionId);
  const others = campaign.units
    .filter(isPlaced)
    .filter((unit) => unit.march && !isSelected(selection, unit.id));
  return (
    <Painting
      paint={[
        (context) => {
          paintSpentHexesAndStragglers(context, campaign);
          paintFortifications(context, campaign);
          paintNoteMarks(context, campaign);
        },
        (context) => {
          if (overlay?.kind === 'supply') paintSupplyNet(context, campaign, overlay.faction);
          if (quarters) paintWinterRoom(context, campaign, quarters);
          if (faction && showsToday) paintOperation(context, campaign, faction);
        },
        ...inSteps(
          MARCH_STEPS,
          () => others,
          (context, units) => units.forEach((unit) => paintMarch(context, campaign, unit, false)),
        ),
        (context) => {
          if ('at' in selection) outlineHex(context, selection.at, context.palette.select, 3);
          if (sending) return;
          for (const unit of selected.slice(0, MAX_SUPPLY_LINES))
            paintSupplyLine(context, campaign, unit);
          for (const unit of selected) paintMarch(context, campaign, unit, true);
        },
      ]}
    />
  );
}

/** Pairs of hexes that are in a battle, or where a click would start one. */
function clashes(campaign: Campaign, selection: Selection): [Hex, Hex][] {
  const between = (attackers: string[], defenders: string[]): [Hex, Hex][] => {
    const [defender] = findPlaced(campaign, defenders);
    return findPlaced(campaign, attackers).flatMap((unit): [Hex, Hex][] =>
      defender && targetsOf(campaign, unit).includes(defender) ? [[unit.at, defender.at]] : [],
    );
  };
  const [lead] = selectedUnits(campaign, selection).filter(isPlaced);
  return [
    ...campaign.battles.flatMap(({ attacker, defender }) =>
      between(attacker.units, defender.units),
    ),
    ...campaign.units
      .filter(isPlaced)
      .filter(({ march }) => march?.halted)
      .flatMap((unit) =>
        targetsOf(campaign, unit)
          .filter(({ at }) => sameHex(at, unit.march?.route[0]))
          .map(({ at }): [Hex, Hex] => [unit.at, at]),
      ),
    ...(selection.kind === 'battle' ? between(selection.attackers, selection.defenders) : []),
    ...(lead ? targetsOf(campaign, lead).map(({ at }): [Hex, Hex] => [lead.at, at]) : []),
  ];
}

/** Crossed swords between hexes where there is a battle, or could be one. */
export function Clashes(): ReactElement {
  const campaign = useAppStore(displayedCampaign);
  const selection = useAppStore((state) => state.selection);
  const selecting = useAppStore((state) => activeTool(state).name === 'select' && !state.settingUp);
  const pairs = selecting ? clashes(campaign, selection) : [];
  return <Painting paint={(context) => pairs.forEach((pair) => paintClash(context, ...pair))} />;
}

/** The couriers of today. A past day does not record them. */
export function Couriers(): ReactElement | null {
  const campaign = useAppStore((state) => state.campaign);
  if (useAppStore(isPreviewing)) return null;
  return <Painting paint={(context) => paintCouriers(context, campaign)} />;
}
