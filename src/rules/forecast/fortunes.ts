import type { Hex } from '../../hex';
import { cardAfterLoss } from '../battle/casualties';
import type { Side } from '../battle/engagement';
import { lossesSoFar, reactionWithStar } from '../battle/morale';
import type { Blow } from '../battle/system';
import { fateOf } from '../battle/withdrawal';
import { sum } from '../../util';
import type { Reaction } from '../model/battle';
import type { Campaign } from '../model/campaign';
import type { PlacedUnit } from '../model/unit';
import { afvsIn, inStacks, menIn, strengthOf } from '../units';
import type { Stack } from '../units';

/** A side after some run of blows. Its men follow from those alone, so trials share the work. */
export interface Fortune {
  units: PlacedUnit[];
  /** Without its commanders, who differ from trial to trial. */
  strength: number;
  stays: boolean;
  /** What is left of it once it has withdrawn, if it must. */
  left: { men: number; afvs: number };
  after: (blow: Blow) => Fortune;
}

/** What is left of a stack once it has met its fate in withdrawing, if it withdraws. */
export function leftAfter(stack: Stack, fate: ReturnType<typeof fateOf> | null): Fortune['left'] {
  return { men: fate?.surrenders ? 0 : menIn(stack), afvs: fate?.losesAfvs ? 0 : afvsIn(stack) };
}

/** Under a table of very light losses there is no end of fortunes, so only so many are kept. */
const MOST_KEPT = 50_000;

export function firstFortune(
  campaign: Campaign,
  field: Hex,
  { units: start, morale, losses: earlier }: Side,
): Fortune {
  const { settings } = campaign;
  const kept = new Map<string, Fortune>();
  const fates = new Map<string, ReturnType<typeof fateOf>>();

  function leftOf(stack: Stack, reaction: Reaction): Fortune['left'] {
    if (reaction === 'fight on') return leftAfter(stack, null);
    const key = `${reaction} ${String(stack[0].at)}`;
    const fate = fates.get(key) ?? fateOf(campaign, { stack, reaction, field });
    fates.set(key, fate);
    return leftAfter(stack, fate);
  }

  function fortuneOf(units: PlacedUnit[], losses: number[], starred: boolean): Fortune {
    const key = [
      starred,
      ...losses.toSorted(),
      '/',
      ...units.flatMap(({ men, afvs }) => [men, afvs]),
    ].join();
    const known = kept.get(key);
    if (known) return known;

    const living = units.filter(({ men }) => men > 0);
    const reaction =
      units === start
        ? 'fight on'
        : reactionWithStar(settings, morale, lossesSoFar(losses), starred);
    const left = inStacks(living).map((stack) => leftOf(stack, reaction));
    const next = new Map<Blow, Fortune>();
    const fortune: Fortune = {
      units,
      strength: sum(
        living,
        (unit) => strengthOf(settings, unit) - unit.commander.ccr * settings.ccrStrength,
      ),
      stays: living.length > 0 && reaction === 'fight on',
      left: { men: sum(left, ({ men }) => men), afvs: sum(left, ({ afvs }) => afvs) },
      after(blow) {
        const struck = (unit: PlacedUnit): PlacedUnit => cardAfterLoss(unit, blow);
        const after =
          next.get(blow) ??
          fortuneOf(units.map(struck), [...losses, blow.loss].filter(Boolean), blow.starred);
        if (kept.size < MOST_KEPT) next.set(blow, after);
        return after;
      },
    };
    if (kept.size < MOST_KEPT && units !== start) kept.set(key, fortune);
    return fortune;
  }
  return fortuneOf(start, earlier, false);
}
