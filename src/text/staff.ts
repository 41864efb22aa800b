import { placeName, unitsInOperation } from '../rules';
import type { Aim, Campaign, Faction, Goal, OperationKind } from '../rules';
import { namesOf, subjectAndVerb } from './phrases';
import { reasonText } from './reasons';

const GOAL_TEXTS: Record<Goal, [anywhere: string, beforePlace: string]> = {
  conquer: ['Conquer', 'Conquer, as far as'],
  defend: ['Defend its towns', 'Defend'],
  escape: ['Escape', 'Escape to'],
  plunder: ['Plunder', 'Plunder the country round'],
};

/** What goes before the target's name: `take` Kalisz. */
export const OPERATION_VERBS: Record<OperationKind, string> = {
  take: 'take',
  raid: 'plunder',
  attack: 'attack the enemy at',
  relieve: 'relieve',
  guard: 'guard',
  escape: 'break out to',
};

/** `Defend Kalisz` */
export function aimText(campaign: Campaign, { goal, at }: Aim): string {
  const [anywhere, beforePlace] = GOAL_TEXTS[goal];
  return at ? `${beforePlace} ${placeName(campaign, at)}` : anywhere;
}

/** What a faction's staff is doing and why, in a sentence. Empty if the faction has no aim. */
export function operationText(campaign: Campaign, faction: Faction): string {
  const { aim, operation, staff } = faction;
  if (!aim) return '';
  if (!operation)
    return staff.idle
      ? `The staff waits: ${reasonText(staff.idle)}.`
      : 'The staff draws up its plans tonight.';
  const { kind, target, rally, stage, why } = operation;
  const units = unitsInOperation(campaign, faction);
  if (units.length === 0) return 'The staff has no unit left for its operation, and will drop it.';
  const place = placeName(campaign, target);
  const purpose = `to ${OPERATION_VERBS[kind]} ${place}`;
  const doing = {
    gathering: `${subjectAndVerb(units, 'gathers', 'gather')} at ${placeName(campaign, rally)} ${purpose}`,
    marching: `${subjectAndVerb(units, 'marches', 'march')} ${purpose}`,
    holding: `${place} is held by ${namesOf(units)}`,
  }[stage];
  return `${doing}: ${reasonText(why)}.`;
}
