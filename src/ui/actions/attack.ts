import { groupIntoStacks, isPlaced, pausedBattleOf, targetsOf } from '../../rules';
import type { Campaign, PlacedUnit } from '../../rules';
import { openBattle, resumeBattle } from '../../store';
import { actionBuilder } from './targets';

interface Fights {
  /** One of the units that is in a paused battle. */
  engaged: PlacedUnit | undefined;
  /** The enemy stacks that the units can attack. There are none while a battle is paused. */
  targets: [PlacedUnit, ...PlacedUnit[]][];
}

export function fightsOpenTo(campaign: Campaign, units: PlacedUnit[]): Fights {
  const engaged = units.find((unit) => pausedBattleOf(campaign, unit));
  return {
    engaged,
    targets: units[0] && !engaged ? groupIntoStacks(targetsOf(campaign, units[0])) : [],
  };
}

const fightAction = actionBuilder('Select a unit beside an enemy', ({ campaign, units }) => {
  const attackers = units.filter(isPlaced);
  const { engaged, targets } = fightsOpenTo(campaign, attackers);
  return engaged || targets[0] ? { attackers, engaged, defenders: targets[0] ?? [] } : null;
});

/** The card has a button for each enemy stack. The palette attacks the first of them. */
export const attack = fightAction({
  label: 'Attack, or go on with a battle',
  keywords: 'fight',
  commands: ['battle'],
  run: ({ attackers, engaged, defenders }) =>
    engaged ? resumeBattle(engaged) : openBattle(attackers, defenders),
});
