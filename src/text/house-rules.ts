import type { HouseRule } from '../rules';

export const HOUSE_RULES: Record<HouseRule, string> = {
  anyLoad: 'Supply lines carry any load',
  longestLine: 'A supply line is limited in length',
  zonesOfControl: 'Units also block supply in the six hexes round them',
  hungerAtOnce: 'Hunger from the first night cut off, unless the unit has foraged that day',
  fuel: 'Fuel: a motorized unit with no supplies moves on foot',
  terrainCosts: 'Terrain and rivers cost more, and roads less',
  seaLines: 'A supply line can cross water between friendly ports',
  ratedCv: 'A unit’s morale and CCR change its cohesion value',
  noOverruns: 'No overruns',
  roundDown: 'Odds are always rounded down',
  oneRound: 'One round to a battle',
  quietMonths: 'The mutiny factor rises for each 30 fed nights without a battle',
  noCeiling: 'No ceiling on the mutiny factor',
  nastyBlinds: 'The nasty rule: a 1 ends the rolling for a blind',
  openBlinds: 'Every side sees every blind, as on a tabletop',
  allKnowing: 'Commanders know everything',
  couriers: 'Couriers carry the orders and news of played factions',
  gentlerRoot: 'Scouting takes the power ⅔ in place of the square root',
  halfGeneralship: 'Generalship counts half as much in scouting',
  randomBenefit: 'The benefit of scouting varies by up to 50% at random',
};
