import { MONTHS } from '../../rules';
import type { Settings } from '../../rules';
import { pluralize } from '../../util';
import { days, hexes, listOf, men } from '../phrases';
import { correctedRule, optionalRuling, ourRuling, sourceRule } from './paragraph';
import type { Paragraph } from './paragraph';

export function timeChapter({ winterMonths, hemisphere, winterPercent }: Settings): Paragraph[] {
  const months = winterMonths.map(
    (month) => MONTHS[(month + (hemisphere === 'north' ? 11 : 5)) % 12] ?? '',
  );
  return [
    sourceRule(
      `A day has two shifts. In winter and spring a hex feeds ${winterPercent}% of its men, rounded down.`,
    ),
    ourRuling(`Those seasons are ${listOf(months) || 'never'}.`),
    ourRuling(
      'Each night, in this order: towns change hands, units eat, towns check for revolt, units check for mutiny, and units on standing orders make plans.',
    ),
    ourRuling(
      'Two factions are friendly, hostile or neutral, always mutually. Marauders are hostile to everyone else.',
    ),
  ];
}

export function unitsChapter({ afvStrength, ccrStrength, recruitMorale }: Settings): Paragraph[] {
  return [
    sourceRule(`Strength is men × morale + AFVs × ${afvStrength} + CCR × ${ccrStrength}.`),
    ourRuling(
      `Recruits and merges average morale by men; the exact mean is kept, and used rounded half up. Volunteers bring morale ${recruitMorale.volunteers}, pressed men ${recruitMorale.pressed}.`,
    ),
    ourRuling(
      'A merge keeps the receiving commander and the slower travel mode, and averages mutiny factor and supplies. A split copies them, and rolls a commander.',
    ),
  ];
}

export function movementChapter({ travel }: Settings): Paragraph[] {
  return [
    sourceRule(
      `In a shift: ${listOf(travel.map(({ name, speed }) => `${name} ${hexes(speed)}`))}.`,
      'fuel',
    ),
    ourRuling(
      'Every land hex costs 1. Water is crossed only by road or railway. Among the shortest routes the one with most road is taken, or the march may keep to the roads.',
      'terrainCosts',
    ),
    ourRuling(
      'All marches run at once, step by step. A stack ordered as one keeps the pace of its slowest unit. Hexes moved by hand count against the shift.',
    ),
    ourRuling(
      'Nobody enters a hex that an enemy holds. A march that meets one halts in contact, and keeps its orders.',
    ),
    sourceRule('With three plans, a D6 picks: 1-2, 3-4 or 5-6.'),
  ];
}

export function supplyChapter({ supplyDays, spentDays }: Settings): Paragraph[] {
  return [
    sourceRule(
      `A unit carries up to ${days(supplyDays)} of supplies. A line by road or rail to a friendly town fills them; any unit or town on it that is not friendly cuts it.`,
      'zonesOfControl',
      'longestLine',
    ),
    ourRuling(
      'A friendly town or a camp feeds the units in its own hex first, if it is not spent and supports all the men there.',
    ),
    ourRuling(
      'A line leads to the nearest friendly town only. A unit that moved that day draws freely; one that stood still needs room in that town.',
      'anyLoad',
    ),
    ourRuling(
      'Otherwise a unit eats a day of what it carries, after an overcrowded hex has given its share. With less than a day it goes hungry.',
      'hungerAtOnce',
    ),
    sourceRule(`Foraging spends a hex for ${days(spentDays)}.`),
    ourRuling(
      'It gains the men supported ÷ the unit’s men, in days. In a town it is ill treatment.',
    ),
  ];
}

export function townsChapter(settings: Settings): Paragraph[] {
  const { draftMonths, revoltPoints: points, recruitMorale } = settings;
  const months = (number: number): string => pluralize(number, 'month');
  return [
    optionalRuling(
      'takenOnEntry',
      'A hostile town falls to a unit that enters it unopposed, or stands in it after a battle or at nightfall. A neutral town, or nobody’s, is taken only by order.',
    ),
    optionalRuling(
      'passingThrough',
      'A unit that is withdrawing takes no town. One that chose its own march takes only a town that it means to hold or plunder.',
    ),
    sourceRule('An occupied town that is left with no garrison goes back to its own side.'),
    optionalRuling(
      'comingOver',
      `After ${months(settings.comeOverMonths)} of unbroken occupation with no revolt, its people come over: the holder becomes its owner.`,
    ),
    ourRuling(
      `Each draft of recruits returns to the pool after ${months(draftMonths)}. An emptied pool gives nothing for that long, and is then full.`,
    ),
    sourceRule(
      `The revolt factor adds ${points.pressed} for pressed men, ${points.overcrowded} for overcrowding, ${points.illTreated} for ill treatment and ${points.garrison} for too small a garrison. When it changes, a D6 at or under it is a revolt, which raises a year’s recruits.`,
    ),
    optionalRuling(
      'illTreatmentLapses',
      `Ill treatment counts for ${months(settings.illTreatmentMonths)} from the last time, or until cleared if the GM ticks it on the town’s card.`,
    ),
    ourRuling(
      `The rebels have morale ${recruitMorale.rebels}. They join the town’s own side if it is occupied, and otherwise the Rebels, who become hostile to its holder. While they live, the town makes no further check.`,
    ),
    optionalRuling(
      'risingPause',
      `A town makes no check for ${months(settings.risingPauseMonths)} after it rose.`,
    ),
    optionalRuling('localLeaders', 'A rising’s leader is named from the town’s own people.'),
    optionalRuling(
      'risingsGoHome',
      `Once the town is free and has seen no enemy for ${days(settings.risingCalmDays)}, the men beyond its garrison size go home.`,
    ),
  ];
}

export function battleChapter({
  overrunOdds,
  withdrawal,
  preparedDefences,
}: Settings): Paragraph[] {
  return [
    sourceRule(
      `Add each side’s strengths, multiply as the GM sees fit (prepared defences × ${preparedDefences}), take the nearest column and roll 2D6.`,
      'roundDown',
    ),
    ourRuling(
      `Attackers stand in or beside the defenders’ hex. An exact half favours the defender. At ${overrunOdds} to 1 the weaker side is overrun. Rounds go on until a side withdraws or is gone.`,
      'noOverruns',
      'oneRound',
    ),
    correctedRule(
      'The cell printed as 20%/5%- is read as 20%/5%. The worked example divides 432 by 360 where it means 266: its true column is 1:2.',
    ),
    sourceRule(
      'Each unit loses the percentage of its men and AFVs, rounded half up. Its commander dies on a D100 at or under it, and a D6 gives the next one’s CCR.',
    ),
    ourRuling(
      'A side’s losses compound over the rounds, and are read in whole tens against its morale, weighted by men.',
    ),
    ourRuling(
      `A star or Fall Back is ${hexes(withdrawal['fall back'])}, Retreat ${withdrawal.retreat}, Flee ${withdrawal.flee}. Fleeing loses all AFVs and supplies, and a Retreat cut short the AFVs. A stack with nowhere to go surrenders.`,
    ),
  ];
}

export function notToTheDeathChapter(settings: Settings): Paragraph[] {
  const { slipSpeedBonus: bonus } = settings;
  return [
    sourceRule('Nobody fights to the death, and a destroyed unit leaves stragglers.'),
    optionalRuling(
      'slippingAway',
      `In a battle that commanders start by themselves, defenders facing ${settings.slipOdds}:1 or worse may slip away first, unless their orders are to hold or garrison that hex. They need a D6 at or under their best CCR, +${bonus} if they are the faster side and −${bonus} if the slower. They fall back ${hexes(settings.withdrawal['fall back'])}, and it counts as no battle.`,
    ),
    optionalRuling(
      'surrender',
      `In such a battle, defenders facing ${settings.surrenderOdds}:1 or worse who cannot or will not leave surrender, if their morale is under ${settings.surrenderMorale}. The victor’s card counts them as prisoners.`,
    ),
    optionalRuling(
      'stragglers',
      `In any battle, ${settings.stragglerPercent}% of the men of an eliminated side remain as stragglers for ${days(settings.stragglerDays)}. A friendly unit in the hex may gather them in, at morale ${settings.recruitMorale.stragglers}. A commander does so when he is under strength.`,
    ),
  ];
}

export function mutinyChapter(settings: Settings): Paragraph[] {
  const { mutinyPenalties: minus, mutinyRewards: plus, poorCcr } = settings;
  return [
    sourceRule(
      `The factor starts at ${settings.mutinyPerMorale} × morale. It loses ${minus.hunger} for a hungry night, ${minus.defeat} for a defeat, and ${minus.losses} for each ${settings.mutinyLossPercent}% lost in a battle (${minus.hungryLosses} if hungry). It gains ${plus.victory} for a victory, and ${plus.fed} for a fed night after hunger.`,
      'quietMonths',
    ),
    sourceRule(
      `A commander with a CCR of ${poorCcr} or less costs ${minus.commander}; any other new one gives ${plus.commander}. At 0, a D6 says what the unit does.`,
    ),
    ourRuling(
      'Its starting value is its ceiling for good. One round’s changes are added up before floor and ceiling apply.',
      'noCeiling',
    ),
    ourRuling(
      `A unit that breaks up makes a band for each ${men(settings.bandMen)} begun, ${settings.fewestBands} to ${settings.mostBands} of them. Marauders, and units under ${men(settings.dissolveUnder)}, dissolve instead.`,
    ),
    ourRuling(
      `A refusing unit defends itself, and rolls again after ${days(settings.refusalDays)}. Above 0 it obeys again, and a homeward one can be recalled.`,
    ),
  ];
}
