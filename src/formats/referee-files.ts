import stringify from 'json-stringify-pretty-compact';
import * as z from 'zod';
import { sameHex } from '../hex';
import { fractionOf, newCampaign, placeName, resultSchema, ROLES } from '../rules';
import type { Campaign, Command, Engagement, Result } from '../rules';
import { describe } from './campaign-file';
import { FileError } from './reading/file-error';
import { readJson } from './reading/json';
import { decodeText } from './reading/text';
import { checkTyped } from './reading/tidy';

// What two referees send each other.

const RESULT_FORMAT = 'cantonment-result';

const resultFileSchema = resultSchema.extend({
  format: z.literal(RESULT_FORMAT),
  version: z.literal(1),
  /** Only for whoever reads the file. */
  battle: z.string().optional(),
  losses: resultSchema.shape.losses.unwrap(),
});

export function battleName(campaign: Campaign, { at }: Engagement): string {
  return `Battle at ${placeName(campaign, at)}`.slice(0, 200);
}

/** A campaign of just this battle, paused before its first die: no other unit, no notes, and other dice. */
export function battleAlone(campaign: Campaign, engagement: Engagement): Campaign {
  const { seed, date, shift, settings, factions, map, towns } = campaign;
  const { at, resumes } = engagement;
  return newCampaign({
    ...{ date, shift, settings },
    name: battleName(campaign, engagement),
    seed: Math.floor(fractionOf(`${seed} referee`) * 2 ** 31),
    factions: factions.map((faction) => ({ ...faction, home: null })),
    map: {
      ...map,
      hexNotes: [],
      picture: null,
      fortified: map.fortified.filter((hex) => sameHex(hex, at)),
    },
    towns: towns.map(({ id, name, at, size, owner }) => ({ id, name, at, size, owner })),
    units: ROLES.flatMap((role) => engagement[role].units).map((unit) => ({
      ...unit,
      ...{ notes: '', parent: null, orders: null, march: null, shownTo: [], hiddenFrom: [] },
    })),
    battles: resumes ? [{ ...resumes, board: null, verdicts: [] }] : [],
  });
}

export function writeResult(battle: string, result: Result): string {
  return `${stringify({ format: RESULT_FORMAT, version: 1, battle, ...result }, { maxLength: 80 })}\n`;
}

export function readResult(bytes: Uint8Array): Result {
  const source = readJson(decodeText(bytes));
  const checked = checkTyped(resultFileSchema, source.value);
  if ('problems' in checked)
    throw FileError.of(checked.problems, (problem) => describe(source, problem));
  const { losses, attacker, defender, hours, referee, system } = checked.value;
  return { losses, attacker, defender, hours, referee, system };
}

/** The command that lays a result beside the paused battle that it belongs to. */
export function takingBack(
  { battles }: Campaign,
  result: Result,
): Extract<Command, { do: 'battle' }> {
  const codes = Object.keys(result.losses);
  const battle = battles.find((each) =>
    codes.some((code) => ROLES.some((role) => each[role].units.includes(code))),
  );
  if (!battle) {
    throw new FileError([
      `No paused battle has its units (${codes.slice(0, 6).join(', ') || 'it names none'}). Advancing time or moving them ends a battle: undo that, or type the figures in under Tabletop.`,
    ]);
  }
  const { attacker, defender } = battle;
  return {
    do: 'battle',
    attackers: attacker.units,
    defenders: defender.units,
    attack: attacker.multiplier,
    defence: defender.multiplier,
    result,
    hold: true,
    override: true,
  };
}
