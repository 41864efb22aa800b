import type { Battlefield } from '../board/rules';

export const COHESION_NUMBERS = {
  ...{ stack: 6, basicCv: 0, rerollUnder: 4, daysTogether: 90, mostTogether: 5 },
  ...{ exceptionalCcr: 5, poorCcr: 2, actions: 2, steps: 4 },
  ...{ range: 1, gunRange: 4, skirmishers: 2, canister: 3 },
  ...{ drivenIn: 1, square: 2, caughtInLine: 2, horseHolders: 1, fatigue: 1 },
  ...{ turns: 12, turnMinutes: 30, lossIfGone: 30, lossAStep: 5 },
};

export type CohesionKey = keyof typeof COHESION_NUMBERS;
export type CohesionBattlefield = Battlefield<CohesionKey>;
