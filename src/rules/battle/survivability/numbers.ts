import type { Battlefield } from '../board/rules';

export const SURVIVABILITY_NUMBERS = {
  ...{ stack: 6, boxesALine: 5, firstLine: 75, secondLine: 70, thirdLine: 65 },
  ...{ footMove: 1, otherMove: 2, range: 1, gunRange: 2, artilleryRange: 5 },
  ...{ cover: 10, weight: 10, assault: 10, puff: 5, failure: 2 },
  ...{ strike: 75, noAction: 4, strikeCards: 2 },
  ...{
    veteran: 10,
    marksmen: 10,
    fanatical: 20,
    green: 10,
    poor: 10,
    shortOfAmmunition: 10,
    blankCards: 6,
  },
  ...{ breaksAtOneIn: 3, boundHours: 4, boundsADay: 4, bounds: 12 },
};

export type SurvivabilityKey = keyof typeof SURVIVABILITY_NUMBERS;
export type SurvivabilityBattlefield = Battlefield<SurvivabilityKey>;
