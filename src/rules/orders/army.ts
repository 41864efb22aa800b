import { hexKey, sameHex } from '../../hex';
import type { Hex } from '../../hex';
import { itemsAt } from '../hex-index';
import type { Campaign } from '../model/campaign';
import type { Memory } from '../model/memory';
import type { March, PlacedUnit, Unit } from '../model/unit';
import { isPlaced } from '../units';

export type CommanderPlan = NonNullable<Memory['plan']>;

/** The hex that a unit is marching to, or else the one that it is in. */
export function destinationOf({ march, at }: PlacedUnit): Hex {
  return march?.via.at(-1) ?? at;
}

/** A unit stays listed after it drops its march or leaves its parent, so each lookup checks it again. */
interface Index {
  /** The campaign's list, and how many of its units have been read. */
  from: Unit[];
  read: number;
  units: PlacedUnit[];
  /** By the key of a march's end, and of a plan's target. */
  byGoal: Map<number, PlacedUnit[]>;
  byParent: Map<string, PlacedUnit[]>;
}

function addOnce<Key>(lists: Map<Key, PlacedUnit[]>, key: Key, unit: PlacedUnit): void {
  const listed = lists.get(key);
  if (!listed) lists.set(key, [unit]);
  else if (!listed.includes(unit)) listed.push(unit);
}

function enter({ byGoal, byParent }: Index, unit: PlacedUnit): void {
  const { plan, detachedFrom } = unit.memory;
  if (unit.march) addOnce(byGoal, hexKey(destinationOf(unit)), unit);
  if (plan) addOnce(byGoal, hexKey(plan.target), unit);
  if (detachedFrom !== null) addOnce(byParent, detachedFrom, unit);
}

/** Takes in the units that have been added to the campaign's list since the last time. */
function catchUp(index: Index, faction: string): void {
  for (const unit of index.from.slice(index.read)) {
    if (unit.faction !== faction || !isPlaced(unit)) continue;
    index.units.push(unit);
    enter(index, unit);
  }
  index.read = index.from.length;
}

/**
 * One faction's units on the map, indexed for one night's planning. It notices units that come and
 * go, and marches that are dropped, but a new march or parent must be set through it.
 */
export class Army {
  private index: Index | null = null;

  constructor(
    private readonly campaign: Campaign,
    private readonly faction: string,
  ) {}

  private indexed(): Index {
    const { units } = this.campaign;
    // A new unit is added to the end of the list, which is replaced if one is removed.
    if (this.index?.from !== units)
      this.index = { from: units, read: 0, units: [], byGoal: new Map(), byParent: new Map() };
    if (this.index.read < units.length) catchUp(this.index, this.faction);
    return this.index;
  }

  get units(): readonly PlacedUnit[] {
    return this.indexed().units;
  }

  at(hex: Hex): PlacedUnit[] {
    return itemsAt(this.campaign.units, hex).filter(({ faction }) => faction === this.faction);
  }

  /** The units that are staying in a hex, or marching to it. */
  boundFor(hex: Hex): PlacedUnit[] {
    const bound: PlacedUnit[] = [];
    for (const unit of itemsAt(this.campaign.units, hex))
      if (unit.faction === this.faction && sameHex(destinationOf(unit), hex)) bound.push(unit);
    const listed = this.indexed().byGoal.get(hexKey(hex));
    if (!listed) return bound;
    for (const unit of listed)
      if (!sameHex(unit.at, hex) && sameHex(destinationOf(unit), hex)) bound.push(unit);
    return bound;
  }

  /** The units whose plans have this target. */
  aimingAt(hex: Hex): PlacedUnit[] {
    const listed = this.indexed().byGoal.get(hexKey(hex));
    return listed?.filter(({ memory }) => sameHex(memory.plan?.target, hex)) ?? [];
  }

  detachedFrom({ id }: Unit): PlacedUnit[] {
    const listed = this.indexed().byParent.get(id);
    return listed?.filter(({ memory }) => memory.detachedFrom === id) ?? [];
  }

  setMarch(unit: PlacedUnit, march: March, plan: CommanderPlan): void {
    unit.march = march;
    unit.memory.plan = plan;
    enter(this.indexed(), unit);
  }

  setParent(unit: PlacedUnit, parent: Unit): void {
    unit.memory.detachedFrom = parent.id;
    enter(this.indexed(), unit);
  }
}
