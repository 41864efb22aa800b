import { pluralize } from '../../util';
import type { Settings } from '../../rules';
import { men } from '../phrases';
import { correctedRule, ourRuling, sourceRule } from './paragraph';
import type { Paragraph } from './paragraph';

// The rules that all battle systems share. Each system describes its own rules in its own folder.

export function elementsChapter({ element, mostElements }: Settings): Paragraph[] {
  return [
    ourRuling(
      `A unit that lists no elements has one of infantry for each ${men(element.men)} begun, and one of medium tanks for each ${pluralize(element.afvs, 'AFV')} begun. In a battle that scale matches any listed elements, and grows until neither side has more than ${mostElements}.`,
    ),
    ourRuling(
      'A hex’s ground is a percentage breakdown, which the GM can change for any hex. Its terrain rating runs from 0, all open, to 4, none open.',
    ),
  ];
}

export function scoutingChapter(settings: Settings): Paragraph[] {
  const {
    scouting: n,
    reach,
    generalship,
    preparedDefences,
    fortifiedDefences,
    elementsAScout,
  } = settings;
  return [
    sourceRule(
      'If both sides are marching, it is a meeting engagement; if one is, attack and defence, or an attack on a fortification; if neither, a continued one.',
    ),
    ourRuling(
      `A unit is marching if it has a march, or has moved today. The side that stands is dug in (× ${preparedDefences}), or defends a fortified hex (× ${fortifiedDefences}), or has the GM’s multiplier if that is better.`,
    ),
    correctedRule(
      `An element holds ${n.frontage} m. If both sides reach across the hex, it is a deadlock, with no scouting.`,
    ),
    ourRuling(
      `Scouts are recon and cavalry or, failing those, one element in ${elementsAScout} begun. Exp is morale, Tech ${n.tech}, Comm ${n.comm}, Mob its hexes a shift, and hits ${n.hits}. Mob loses half the terrain rating, and ${n.fortification} before a fortification.`,
    ),
    ourRuling(
      `The skirmish starts at range ${n.range}. The more mobile side and the home side each move it ${n.rangeShift}, out if they reach farther and otherwise in, and each point of terrain rating takes off ${n.rangePerRating}. A scout hits on a D100 at or under ${n.toHit} + reach − range (modern ${reach.modern}, muskets ${reach.muskets}, earlier ${reach.earlier}). A damaged scout carries on with the hits it has left, on a D6 at or under its morale.`,
    ),
    sourceRule(
      'A scout’s strength is (Exp + Tech + Comm) × (Mob + hits). A side’s is (√(its elements + its scouts + half the enemy’s elements) + external factors) × generalship.',
      'gentlerRoot',
    ),
    ourRuling(
      `Home ground adds ${n.home}% of the root, air reconnaissance ${n.air}, a listening post ${n.post} and a spy ${n.spy}. Generalship, for the side’s best CCR from 1 to 6, is ${Object.values(generalship).join(', ')}.`,
      'halfGeneralship',
    ),
    sourceRule(
      'The difference is the stronger side’s benefit, as a percentage. Its square root, rounded down, is added to that side’s firepower.',
      'randomBenefit',
    ),
    ourRuling(
      'The benefit is also the chance of catching the enemy undeployed, with no defence multiplier or cover in the first round.',
    ),
  ];
}

export function boardChapter(): Paragraph[] {
  return [
    ourRuling(
      'Any system says what percentage each unit lost, who withdraws and how long it took. Losses, commanders, withdrawal, victory and mutiny then follow as after a round on the table. No campaign time passes.',
    ),
    ourRuling(
      'The board is 5 × 5 squares for a hex of 10 km, and has a column for each 4 elements of a larger force. It is dealt from the hex’s breakdown. The sides start on opposite edges, the defenders in cover. A diagonal is one step.',
    ),
    ourRuling(
      'Woods, villages and mountains are cover, and block direct fire. A side’s multiplier, with its firepower from scouting, scales the numbers that it needs to hit. A side that is caught undeployed has no cover until the end of its first turn of close fighting, or of the third turn.',
    ),
    sourceRule(
      'A battle may be fought twice before it counts, and the GM takes either result, their mean, or his own figures.',
    ),
  ];
}
