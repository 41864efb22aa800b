import { current } from 'immer';
import type { Order } from '../commands';
import { log, Refusal } from '../context';
import type { Context } from '../context';
import { roll } from '../dice';
import { LIMITS } from '../model/campaign';
import { nameOf } from '../model/events';
import type { Roll } from '../model/events';
import { firstMutinyFactor } from '../model/unit';
import { relent } from '../mutiny/factor';
import { newCommanderName } from '../names';
import { unitsById } from '../units';
import { muster } from './muster';
import type { Enrolment } from './muster';

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

/** `1st Rifles` → `2nd Rifles`, `SOV-09` → `SOV-10`, `Guard` → `Guard 2` */
function following(text: string): string {
  const ordinal = /\b(\d{1,6})(st|nd|rd|th)\b/;
  if (ordinal.test(text))
    return text.replace(
      ordinal,
      (_, number: string) =>
        `${Number(number) + 1}${ENDINGS[ORDINALS.select(Number(number) + 1)] ?? 'th'}`,
    );
  const last = /\d{1,6}(?=\D*$)/;
  return last.test(text)
    ? text.replace(last, (number) => String(Number(number) + 1).padStart(number.length, '0'))
    : `${text} 2`;
}

/** Gives a function that counts on from a name to the next that is free, and takes it. */
function counter(taken: string[], longest: number): (from: string) => string {
  const [used, last] = [new Set(taken), new Map<string, string>()];
  return (from) => {
    let next = last.get(from) ?? from.slice(0, longest);
    while (used.has(next)) next = following(next);
    used.add(next);
    last.set(from, next);
    return next;
  };
}

/** Fresh units with the same cards, in the same hexes. A formation that is copied whole is a formation again. */
export function duplicate(context: Context, order: Order<'duplicate'>): void {
  const plain = current(context.campaign);
  const originals = unitsById(plain, order.unit);
  if (plain.units.length + originals.length * order.copies > LIMITS.units)
    throw new Refusal(`A campaign holds at most ${LIMITS.units} units.`);
  const [codeAfter, nameAfter] = [
    counter(
      plain.units.map(({ id }) => id),
      90,
    ),
    counter(
      plain.units.map(({ name }) => name),
      190,
    ),
  ];
  const units = Array.from({ length: order.copies }).flatMap(() => {
    const codes = new Map(originals.map(({ id }) => [id, codeAfter(id)]));
    return originals.map(
      ({
        id,
        name,
        parent,
        commander,
        faction,
        at,
        men,
        afvs,
        morale,
        travel,
        type,
        echelon,
        sidc,
      }): Enrolment => {
        const code = codes.get(id) ?? id;
        const leader = commander.name && newCommanderName(context, { id: code, faction });
        return {
          id: code,
          name: nameAfter(name),
          parent: codes.get(parent ?? '') ?? parent,
          commander: { name: leader, ccr: commander.ccr },
          faction,
          at,
          men,
          afvs,
          morale,
          travel,
          type,
          echelon,
          sidc,
        };
      },
    );
  });
  muster(context, { factions: [], travel: [], units });
}

/** A D6 for each unit's morale, its CCR, or both. Its mutiny factor then starts anew. */
export function rollRatings(context: Context, order: Order<'roll-ratings'>): void {
  const { campaign } = context;
  const units = unitsById(campaign, order.unit).map((unit) => {
    const die = (purpose: 'morale' | 'ccr', what: string): Roll | null =>
      order.ratings.includes(purpose)
        ? roll(context, {
            die: 'D6',
            purpose,
            subject: unit.id,
            prompt: `The ${what} of ${unit.name}`,
          })
        : null;
    const [morale, ccr] = [die('morale', 'morale'), die('ccr', 'CCR')];
    unit.morale = morale?.total ?? unit.morale;
    unit.commander.ccr = ccr?.total ?? unit.commander.ccr;
    Object.assign(unit, firstMutinyFactor(campaign.settings, unit), { lostToHunger: 0 });
    relent(context, unit);
    return { ...nameOf(unit), morale, ccr };
  });
  log(context, { kind: 'rated', at: null, units });
}
