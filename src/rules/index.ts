// Everything outside this folder changes a campaign through `execute`, and asks it these questions.
export { execute } from './execute';
export type { Outcome } from './execute';
export { commandSchema } from './commands';
export type { Command } from './commands';
export { Refusal } from './context';
export { fractionOf, trialDice } from './dice';
export type { DieRequest } from './dice';

export * from './model/battle';
export * from './model/blinds';
export * from './model/board';
export * from './model/breakdown';
export type { GmEvent, Reinforcement } from './model/gm-event';
export * from './model/element';
export * from './model/fog';
export * from './model/scouting';
export * from './model/view';
export * from './model/campaign';
export * from './model/orders';
export * from './model/events';
export type { Named, Roll } from './model/event-parts';
export type { MutinyPoints, Odds, ScoutReport, SideReport, UnitReport } from './model/reports';
export * from './model/faction';
export * from './model/hex-map';
export * from './model/problems';
export * from './model/settings';
export * from './model/town';
export * from './model/unit';
export { day as daySchema, MOST_NOTES, multiplier as multiplierSchema } from './model/fields';

export * from './calendar';
export { fold, slugOf } from './fold';
export * from './lists';
export { memo } from './memo';

export {
  factionById,
  factionCalled,
  friendly,
  hostile,
  relationOf,
  statedRelations,
} from './factions';
export { gridOf, groundOf, offMap, placeName, townAt } from './ground';
export type { Ground } from './ground';
export { labelAt, notesAt } from './map/details';
export { gridAfter } from './map/frame';
export type { Edges } from './map/frame';
export { coordinatesOf } from './map/globe';
export { linesAt } from './map/lines';
export * from './map/picture';
export { nearMutiny } from './mutiny/factor';
export {
  afvsIn,
  echelonOf,
  USUAL_MEN,
  footMode,
  isDummy,
  inStacks,
  isPlaced,
  menIn,
  moraleOf,
  mouthsIn,
  stackAt,
  strengthOf,
  typeOf,
  unitsAt,
} from './units';

export { arrivalOf, hexesLeft, paceOf, shiftsAlong } from './movement/pace';
export { planPicked } from './movement/plans';
export { suggestPlans } from './movement/suggestions';
export type { Plan } from './movement/suggestions';
export { reachOf, routeFor } from './movement/routes';

export { tasked } from './orders/giving';
export * from './roster/formations';
export { headquarters, STAFF, USUAL_RATINGS } from './roster/form';
export { amended } from './roster/muster';
export type { Enrolment } from './roster/muster';

export { findCut } from './supply/cut';
export type { Cut } from './supply/cut';
export { suppliesAfterForaging } from './supply/land';
export { nightsLeft } from './supply/night';
export { classOf, isWinter, roomAt, spentUntil, supportOf } from './supply/support';
export { loadAt, supplyTonight } from './supply/trace';
export type { Load, OnStores, Supply } from './supply/trace';
export { garrisonShortBy, isOccupied } from './towns/control';
export { draftsOut, recruitsLeft } from './towns/recruiting';
export { checksOn, rebelsOf, revoltCauses, revoltFactorOf } from './towns/revolt';

export { bystanders, engagementOf, inContact, objectionsTo, targetsOf } from './battle/engagement';
export type { Engagement, Terms } from './battle/engagement';
export { breakingPoint, lossesSoFar } from './battle/morale';
export { hasRoomForVerdict, meanOf, resultOf, victorIn } from './battle/referees';
export { reservesFor } from './battle/reserves';
export { systemCalled, SYSTEMS, usualSystem } from './battle/systems';
export { isElement, unitLetter } from './battle/board/pieces';
export type {
  BoardRules,
  Field,
  Option as BoardOption,
  PieceFace,
  Ruling,
  TraitField,
  Words,
} from './battle/board/rules';
export { fieldOf, numbersOf } from './battle/board/set-up';
export { allSquares, groundAt, isOnBoard, sameSquare, squareName } from './battle/board/squares';
export { optionsOf, phaseOf, sidesToAct } from './battle/board/turns';
export { afterLoss } from './battle/casualties';
export { stageOf } from './battle/stage';
export { fixedBattle, isUnderWay, pausedBattleOf } from './battle/paused';
export { foreseen, mayScout, scout } from './battle/scouting/scouting';
export type { Scouting } from './battle/scouting/scouting';
export { situationOf } from './battle/scouting/situation';
export type { Situation } from './battle/scouting/situation';
export { oddsNow } from './battle/table/odds';
export { MORALE_COLUMNS, MORALE_ROWS } from './battle/morale-table';
export { ROLLS, rowFor } from './battle/table/results-table';

export { elementCount, elementGroups, scaleOf } from './elements';
export type { ElementGroup } from './elements';
export { breakdownAt, HIGHEST_RATING, isFortified, ownBreakdown, terrainRating } from './breakdown';
export { bestScouts, blindsNear } from './fog/blinds';
export { viewersOf } from './fog/sight';
export { viewerName } from './fog/telling';
export { contactsOf, PARTY_COLOUR, viewFor } from './fog/view';

export { shiftsIn } from './time/advance';
export { lookBack, trailOf } from './time/chronicle';
export * from './time/happenings';
export * from './forecast/battles';
export * from './forecast/odds';
export * from './forecast/warnings';
export * from './news';
export { byHex } from './places';
