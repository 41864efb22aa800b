import { pluralize } from '../../util';
import type { Settings } from '../../rules';
import { distanceText, elementKindText } from '../../rules';
import { equipmentText } from '../measures';
import { men } from '../phrases';
import { correctedRule, ourRuling, sourceRule } from './paragraph';
import type { Paragraph } from './paragraph';

// The rules that all battle systems share. Each system describes its own rules in its own folder.

export function elementsChapter(settings: Settings): Paragraph[] {
  const { element, mostElements, fewestElements, equipment, unitTypes, house } = settings;
  const byType = unitTypes.some((type) => type.element !== 'infantry');
  const heavy = equipment.hidden
    ? ''
    : ` and one ${elementKindText(equipment.element)} element for every ${equipmentText(settings, element.afvs)}`;
  const smaller =
    fewestElements > 1
      ? ` In a small battle they are made smaller, until the larger side has ${fewestElements}.`
      : '';
  return [
    ourRuling(
      `A unit that lists no elements has one ${byType ? 'element of its type’s kind' : 'infantry element'} for every ${men(element.men)}${heavy}, ${heavy ? 'both ' : ''}rounded up. If other units in a battle do list theirs, these elements take the average size of the listed ones. They are then made larger, if need be, until neither side has more than ${mostElements} of them.${smaller}`,
      'ratedCv',
    ),
    ...(house.ratedCv
      ? [
          ourRuling(
            'An element’s cohesion value is raised or lowered by as much as its unit’s morale is above or below 4. An exceptional commander adds 1, and a poor one takes 1 off. It stays between 1 and 10.',
          ),
        ]
      : []),
    ourRuling(
      'Each hex has a breakdown: the percentage of it that each kind of ground covers. The GM can change this for any hex. A hex’s terrain rating runs from 0, if all of it is open, to 4, if none is.',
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
      'If both sides are marching, the battle is a meeting engagement. If only one is, it is attack and defence, or an attack on a fortification. If neither is, it is a continued engagement.',
    ),
    ourRuling(
      `A unit counts as marching if it has orders to march, or has moved today. When only one side is marching, the other is dug in (strength × ${preparedDefences}) or, in a fortified hex, defends the fortification (× ${fortifiedDefences}). If the GM gives it a better multiplier, that is used instead.`,
    ),
    correctedRule(
      `Each element covers ${n.frontage} m of front. If each side’s front spans the whole hex, there is a deadlock, and neither side can scout.`,
    ),
    ourRuling(
      `A side’s scouts are its recon and cavalry elements. If it has none, it sends out one element in every ${elementsAScout}, rounded up. A scout has four ratings. Its Exp is its unit’s morale, and its Mob is the hexes that its unit moves in a shift. Its Tech is ${n.tech}, its Comm is ${n.comm}, and it can take ${pluralize(n.hits, 'hit')}. Mob is reduced by half the terrain rating, and by ${n.fortification} more when attacking a fortification.`,
    ),
    ourRuling(
      `The scouts skirmish at a range that starts at ${n.range}. The more mobile side and the side on home ground each change it by ${n.rangeShift}: a side lengthens it if its weapons reach farther than the enemy’s, and otherwise shortens it. Each point of terrain rating shortens it by ${n.rangePerRating}. A scout hits on a D100 at or under ${n.toHit} + reach − range. Reach is ${reach.modern} for modern weapons, ${reach.muskets} for muskets and ${reach.earlier} for earlier weapons. A damaged scout must roll a D6 at or under its morale to carry on, with the hits it has left.`,
    ),
    sourceRule(
      'A scout’s strength is (Exp + Tech + Comm) × (Mob + hits). To find a side’s scouting strength, add up its number of elements, its scouts’ strengths and half the enemy’s number of elements. Take the square root, add the external factors, and multiply by generalship.',
      'gentlerRoot',
    ),
    ourRuling(
      `The external factors are ${n.home}% of that square root for home ground, ${n.air} for air reconnaissance, ${n.post} for a listening post and ${n.spy} for a spy. Generalship depends on the side’s best CCR: for CCR 1 to 6, it is ${Object.values(generalship).join(', ')} in that order.`,
      'halfGeneralship',
    ),
    sourceRule(
      'The side with the higher scouting strength gains a benefit: the difference between the two strengths, read as a percentage. The square root of the benefit, rounded down, is the percentage added to that side’s firepower.',
      'randomBenefit',
    ),
    ourRuling(
      'The benefit is also the chance of catching the enemy undeployed. An undeployed side has no defence multiplier or cover in the first round.',
    ),
  ];
}

export function boardChapter(settings: Settings): Paragraph[] {
  return [
    ourRuling(
      'Every battle system reports what percentage each unit lost, who withdraws and how long the battle took. Losses, commanders’ deaths, withdrawal, victory and mutiny are then settled as they are after a round on the results table. No campaign time passes.',
    ),
    ourRuling(
      `The board is 5 × 5 squares for a hex of ${distanceText(settings, 10, 2)}. For a large battle it grows, to have a column for every 4 elements of the larger side. Its ground is dealt at random from the hex’s breakdown. The sides start on opposite edges, with the defenders in cover. A diagonal move counts as one step.`,
    ),
    ourRuling(
      'Woods, villages and mountains give cover, and block direct fire. The numbers that a side needs to hit are scaled by its multiplier, which includes any firepower gained by scouting. A side that is caught undeployed has no cover until the end of its first turn of close fighting, or the end of the third turn if that comes first.',
    ),
    sourceRule(
      'A battle may be fought twice before it counts. The GM then accepts either result or the average of the two, or enters other figures.',
    ),
  ];
}
