import stringify from 'json-stringify-pretty-compact';
import * as z from 'zod';
import { sameHex } from '../../hex';
import {
  daySchema,
  dayText,
  hashFraction,
  newCampaign,
  placeName,
  ROLES,
  toTypedResult,
  typedResultSchema,
} from '../../rules';
import { idsOf } from '../../util';
import type { BattleResult, Campaign, Command, Engagement } from '../../rules';
import { describeProblem } from './campaign-file';
import { FileError } from '../parsing/file-error';
import { readJson } from '../parsing/json';
import { decodeText } from '../parsing/text';
import { checkLeniently, isRecord } from '../parsing/lenient-check';

// The files that two referees exchange: a battle to fight, and its result.

const RESULT_FORMAT = 'cantonment-result';

const resultFileSchema = typedResultSchema.extend({
  format: z.literal(RESULT_FORMAT),
  version: z.literal(1),
  /** `date` and `attackers` identify the battle. `battle` is its name, for human readers only. */
  battle: z.string().optional(),
  date: daySchema.optional(),
  attackers: z.array(z.string()).optional(),
  losses: typedResultSchema.shape.losses.unwrap(),
});

type ResultFile = z.output<typeof resultFileSchema>;

export function battleName(campaign: Campaign, { at }: Engagement): string {
  return `Battle at ${placeName(campaign, at)}`.slice(0, 200);
}

/**
 * A campaign that holds only this battle, paused before its first roll. It has no other units and
 * no notes, and its seed is different, so it gives away none of the GM's secrets.
 */
export function campaignForReferee(campaign: Campaign, engagement: Engagement): Campaign {
  const { seed, date, shift, settings, factions, map, towns } = campaign;
  const { at, resumes } = engagement;
  return newCampaign({
    ...{ date, shift, settings },
    name: battleName(campaign, engagement),
    refereeing: true,
    seed: Math.floor(hashFraction(`${seed} referee`) * 2 ** 31),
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

export function writeResult(
  campaign: Campaign,
  engagement: Engagement,
  result: BattleResult,
): string {
  const battle = {
    battle: battleName(campaign, engagement),
    date: campaign.date,
    attackers: idsOf(engagement.attacker.units),
  };
  return `${stringify({ format: RESULT_FORMAT, version: 1, ...battle, ...toTypedResult(engagement, result) }, { maxLength: 80 })}\n`;
}

export function readResult(bytes: Uint8Array): ResultFile {
  const source = readJson(decodeText(bytes));
  if (isRecord(source.value) && 'map' in source.value)
    throw new FileError([
      'This is a campaign, or the battle itself. The other referee saves its result with “Send the result back”.',
    ]);
  const checked = checkLeniently(resultFileSchema, source.value);
  if ('problems' in checked)
    throw FileError.of(checked.problems, (problem) => describeProblem(source, problem));
  return checked.value;
}

/** The command that attaches a referee's result to the paused battle that it belongs to. */
export function commandForResult(
  { battles, date: today }: Campaign,
  file: ResultFile,
): Extract<Command, { do: 'battle' }> {
  const { losses, hours, referee, system, date = today, attackers = [] } = file;
  const result = {
    losses,
    hours,
    referee,
    system,
    attacker: file.attacker,
    defender: file.defender,
  };
  const codes = Object.keys(losses);
  const battle = battles.find((each) =>
    codes.some((code) => ROLES.some((role) => each[role].units.includes(code))),
  );
  if (!battle) {
    throw new FileError([
      `No paused battle has its units (${codes.slice(0, 6).join(', ') || 'it names none'}). Advancing time or moving them ends a battle: undo that, or type the figures in under Tabletop.`,
    ]);
  }
  const { attacker, defender, column } = battle;
  if (date !== today)
    throw new FileError([
      `It is the result of a battle on ${dayText(date)}, and today is ${dayText(today)}.`,
    ]);
  const misplaced = attackers.find((code) => !attacker.units.includes(code));
  if (misplaced)
    throw new FileError([
      `In that battle "${misplaced}" attacked, and in the paused one it does not.`,
    ]);
  return {
    do: 'battle',
    attackers: attacker.units,
    defenders: defender.units,
    attack: attacker.multiplier,
    defence: defender.multiplier,
    column: column ?? undefined,
    result,
    hold: true,
    override: true,
  };
}
