import { addMonths } from '../dates/dates';
import { hexKey } from '../../hex';
import type { Day } from '../calendar';
import { log } from '../context';
import type { Context } from '../context';
import { defineCommand } from '../define-command';
import { roll } from '../dice';
import { townById } from '../ground';
import { sum } from '../../util';
import type { Campaign } from '../model/campaign';
import { id } from '../model/fields';
import { journalRefOf } from '../model/journal-parts';
import type { RevoltCause } from '../model/journal';
import type { Town } from '../model/town';
import type { Unit } from '../model/unit';
import { indexByHex } from '../hex-index';
import { townsmanName } from '../names/names';
import { createUnit, rollCommander } from '../new-units';
import { supportOfClass } from '../supply/support';
import { footMode, menToFeed } from '../units';
import { garrisonShortfall } from './control';
import { illTreat } from './ill-treatment';
import { factionOfRising, isRebelTown, rebelsOf } from './rebels';

/** The causes of revolt that apply to the town now. */
export function revoltCauses(campaign: Campaign, town: Town, present: Unit[]): RevoltCause[] {
  const causes: RevoltCause[] = [];
  if (town.pressedUntil !== null && town.pressedUntil > campaign.date) causes.push('pressed');
  if (present.length > 0 && menToFeed(present) > supportOfClass(campaign, town.size))
    causes.push('overcrowded');
  if (town.illTreated) causes.push('illTreated');
  if (garrisonShortfall(campaign, town, present) > 0) causes.push('garrison');
  return causes;
}

export function revoltFactorOf({ settings }: Campaign, causes: RevoltCause[]): number {
  return sum(causes, (cause) => settings.revoltPoints[cause]);
}

/** The first day on which a town that has risen may check again, or null if it may already. */
export function risingPausedUntil(campaign: Campaign, { roseOn }: Town): Day | null {
  const { date, settings } = campaign;
  if (roseOn === null || !settings.rulings.risingPause) return null;
  const until = addMonths(campaign, roseOn, settings.risingPauseMonths);
  return until > date ? until : null;
}

/** Whether the town must roll for revolt, given its newly computed factor. */
export function mustRollForRevolt(campaign: Campaign, town: Town, factor: number): boolean {
  return (
    factor !== town.revoltFactor &&
    factor > 0 &&
    !rebelsOf(campaign, town) &&
    !risingPausedUntil(campaign, town) &&
    !isRebelTown(campaign, town)
  );
}

function revolt(context: Context, town: Town, present: Unit[], causes: RevoltCause[]): void {
  const { campaign } = context;
  const { settings } = campaign;
  const faction = factionOfRising(campaign, town, present);
  const name = `${town.name} Rising`;
  const { commander, roll: ccr } = rollCommander(context, { id: town.id, faction }, name);
  if (settings.rulings.localLeaders) commander.name = townsmanName(context, town);
  town.roseOn = campaign.date;
  town.occupiedSince &&= campaign.date;
  town.calmNights = 0;
  town.wentHome = false;
  const unit = createUnit(campaign, 'REVOLT', {
    name,
    faction,
    at: town.at,
    men: settings.recruits[town.size],
    morale: settings.recruitMorale.rebels,
    travel: footMode(settings).id,
    type: 'irregular',
    commander,
    roseIn: town.id,
    orders: { task: 'garrison', post: town.at, odds: '1:1' },
  });
  log(context, {
    kind: 'revolt',
    causes,
    against: town.holder,
    at: town.at,
    town: journalRefOf(town),
    unit: journalRefOf(unit),
    men: unit.men,
    commander: commander.name,
    ccr,
  });
}

/** Works out each town's factor and, where it has changed and is above 0, rolls. */
export function checkRevolts(context: Context, towns: Town[]): void {
  const { campaign } = context;
  const stacks = indexByHex(campaign.units);
  for (const town of towns) {
    const present = stacks.get(hexKey(town.at)) ?? [];
    const causes = revoltCauses(campaign, town, present);
    const factor = revoltFactorOf(campaign, causes);
    const mustRoll = mustRollForRevolt(campaign, town, factor);
    town.revoltFactor = factor;
    if (!mustRoll) continue;

    const prompt = `${town.name} revolts on ${factor} or less`;
    const dice = roll(context, { die: 'D6', purpose: 'revolt', subject: town.id, prompt });
    log(context, {
      kind: 'unrest',
      at: town.at,
      town: journalRefOf(town),
      causes,
      factor,
      roll: dice,
    });
    if (dice.total <= factor) revolt(context, town, present, causes);
  }
}

export const mistreatCommand = defineCommand({
  name: 'mistreat',
  fields: { town: id },
  changesKnowledge: false,
  forPlayers: false,
  run(context, command): void {
    const town = townById(context.campaign, command.town);
    illTreat(context.campaign, town);
    log(context, { kind: 'mistreated', at: town.at, town: journalRefOf(town) });
    checkRevolts(context, [town]);
  },
});
