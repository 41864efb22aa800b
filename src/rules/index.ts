// Other folders change a campaign only through `execute`. The rest is types, constants and pure
// functions.

export { isElement, unitLetter } from './battle/board/pieces';
export type {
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
export { engagementOf, inContact, objectionsTo, targetsOf } from './battle/engagement';
export type { Engagement, Terms } from './battle/engagement';
export { battleEntries } from './battle/entries';
export { breakingPoint, lossesSoFar } from './battle/morale';
export { MORALE_COLUMNS, MORALE_ROWS } from './battle/morale-table';
export { isUnderWay, pausedBattleOf } from './battle/paused';
export { boardPositionOf, hasBoardPosition, waitsForGm } from './battle/position';
export type { BoardPosition } from './battle/position';
export { hasRoomForVerdict, meanOf, resultOf, victorIn } from './battle/referees';
export { reservesFor } from './battle/reserves';
export { foreseen, mayScout, scout } from './battle/scouting/scouting';
export type { Scouting } from './battle/scouting/scouting';
export { situationOf } from './battle/scouting/situation';
export type { Situation } from './battle/scouting/situation';
export { candidatesFor, currentSetup, newSetup, resumedSetup } from './battle/setup';
export type { BattleSetup, Candidates } from './battle/setup';
export { stageOf } from './battle/stage';
export { RESULTS_TABLE_SYSTEM, TABLETOP_SYSTEM } from './battle/system';
export { capabilitiesOf, systemCalled, SYSTEMS } from './battle/systems';
export { oddsNow } from './battle/table/odds';
export { ROLLS, rowFor } from './battle/table/results-table';
export { breakdownAt, HIGHEST_RATING, isFortified, ownBreakdown, terrainRating } from './breakdown';
export {
  addDays,
  addMonths,
  daysBetween,
  dayText,
  isDay,
  LAST_DAY,
  MONTHS,
  SHIFTS_A_DAY,
  weekdayOf,
} from './calendar';
export type { Day, Moment } from './calendar';
export { commandSchema } from './commands';
export type { Command } from './commands';
export { Refusal } from './context';
export { fractionOf, trialDice } from './dice';
export type { DieRequest } from './dice';
export { elementCount, elementGroups, scaleOf } from './elements';
export type { ElementGroup } from './elements';
export { execute } from './execute';
export type { Outcome } from './execute';
export {
  factionById,
  factionCalled,
  friendly,
  hostile,
  relationOf,
  statedRelations,
} from './factions';
export { bestScouts, blindsNear } from './fog/blinds';
export { viewersOf } from './fog/sight';
export { viewerName } from './fog/telling';
export { contactsOf, PARTY_COLOUR, viewFor } from './fog/view';
export { forecasts } from './forecast/battles';
export type { Progress, Question } from './forecast/battles';
export { forecastBattle } from './forecast/odds';
export type { Forecast } from './forecast/odds';
export { inWinter, WARNING_DAYS, warningsOf, winterLoads } from './forecast/warnings';
export { gridOf, groundOf, offMap, placeName, townAt } from './ground';
export type { Ground } from './ground';
export { labelAt, notesAt } from './map/details';
export { gridAfter } from './map/frame';
export type { Edges } from './map/frame';
export { coordinatesOf } from './map/globe';
export { linesAt } from './map/lines';
export { alignmentBy, grainOf, likelyRows, onPicture } from './map/picture';
export type { Alignment } from './map/picture';
export { COLUMNS } from './model/battle';
export type { Column, PausedBattle } from './model/battle';
export { BLIND_COLUMNS, DUMMY } from './model/blinds';
export type { BlindRow, BlindTable } from './model/blinds';
export { resultSchema, SQUARE_GROUNDS } from './model/board';
export type { Board, LogLine, Piece, Result, Square, SquareGround, Verdict } from './model/board';
export { COVERS, openShare } from './model/breakdown';
export type { Breakdown, Cover } from './model/breakdown';
export type { CalendarEvent, Reinforcement } from './model/calendar-event';
export {
  campaignSchema,
  completeCampaign,
  FORMAT,
  LIMITS,
  newCampaign,
  VERSION,
} from './model/campaign';
export type { Campaign } from './model/campaign';
export { ELEMENT_KINDS, newElement } from './model/element';
export type { ElementKind, Traits } from './model/element';
export { NAME_STYLES, PARTY, RELATIONS, STATED_IN } from './model/faction';
export type { Faction, NameStyle, Relation } from './model/faction';
export { day as daySchema, MOST_NOTES, multiplier as multiplierSchema } from './model/fields';
export type { Party } from './model/fog';
export {
  CHAINS_OF,
  km,
  LETTER_OF,
  LINES,
  MOST_NUMBER,
  rowsOf,
  TERRAIN_BY_LETTER,
  terrainIn,
  TERRAINS,
} from './model/hex-map';
export type { Globe, HexMap, Label, Line, Picture, PublicMap, Terrain } from './model/hex-map';
export { isBlow, REVOLT_CAUSES } from './model/journal';
export type {
  FieldValue,
  Journal,
  JournalEntry,
  JournalEntryOf,
  RevoltCause,
  Rule,
} from './model/journal';
export type { Named, Roll } from './model/journal-parts';
export { ordersSchema, TASKS } from './model/orders';
export type { StandingOrders, Task } from './model/orders';
export { check, pathText } from './model/problems';
export type { Checked, Problem } from './model/problems';
export type { MutinyPoints, Odds, ScoutReport, SideReport, UnitReport } from './model/reports';
export {
  AIDS,
  ENGAGEMENT_TYPES,
  SCOUT_RATINGS,
  scoutingTermsSchema,
  WEAPONS,
} from './model/scouting';
export type { Aid, Edge, EngagementType, ScoutingTerms } from './model/scouting';
export { MUTINY_RESULTS, settingsSchema } from './model/settings';
export type { HouseRule, MutinyResult, Settings, TravelMode } from './model/settings';
export { enemyOf, REACTIONS, ROLES } from './model/sides';
export type { Reaction, Role } from './model/sides';
export { TOWN_SIZES, withIds } from './model/town';
export type { Town, TownSize } from './model/town';
export { blindForce, completeUnit, ECHELONS, MOST_MEN, UNIT_TYPES, unitSchema } from './model/unit';
export type { Echelon, March, PlacedUnit, Unit, UnitType } from './model/unit';
export { VIEW_FORMAT, VIEW_VERSION, viewSchema } from './model/view';
export type { OwnUnit, SeenContact, View } from './model/view';
export { arrivalOf, hexesLeft, paceOf, shiftsAlong } from './movement/pace';
export { planPicked } from './movement/plans';
export { reachOf, routeFor } from './movement/routes';
export { suggestPlans } from './movement/suggestions';
export type { Plan } from './movement/suggestions';
export { nearMutiny } from './mutiny/factor';
export { newsAt, partyNews } from './news';
export type { News } from './news';
export { tasked } from './orders/giving';
export { byHex } from './places';
export { setupAfterImport } from './roster/after-import';
export { headquarters, STAFF, USUAL_RATINGS } from './roster/form';
export { formationOf, inCircles, subordinatesOf, treeOf, unitCalled } from './roster/formations';
export type { Branch } from './roster/formations';
export { amended } from './roster/muster';
export type { Enrolment } from './roster/muster';
export { findCut } from './supply/cut';
export type { Cut } from './supply/cut';
export { suppliesAfterForaging } from './supply/land';
export { nightsLeft } from './supply/night';
export { classOf, isWinter, roomAt, spentUntil, supportOf } from './supply/support';
export { loadAt, supplyTonight } from './supply/trace';
export type { Load, OnStores } from './supply/trace';
export { shiftsIn } from './time/advance';
export { lookBack, trailOf } from './time/chronicle';
export { STOP_REASONS, stopReasonOf } from './time/stop-reasons';
export type { StopReason } from './time/stop-reasons';
export { garrisonShortBy, isOccupied } from './towns/control';
export { draftsOut, recruitsLeft } from './towns/recruiting';
export { checksOn, rebelsOf, revoltCauses, revoltFactorOf } from './towns/revolt';
export {
  afvsIn,
  echelonOf,
  footMode,
  inStacks,
  isDummy,
  isPlaced,
  menIn,
  moraleOf,
  stackAt,
  strengthOf,
  typeOf,
  unitsAt,
  USUAL_MEN,
} from './units';
