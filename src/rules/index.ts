// Other folders change a campaign only through `execute`. The rest is types, constants and pure
// functions.

export { isGuarded } from './battle/automatic';
export type { Attack } from './battle/automatic';
export { battlefieldOf, numbersOf } from './battle/board/deployment';
export { isElement, unitLetter } from './battle/board/pieces';
export type {
  Battlefield,
  BoardOption,
  BoardWords,
  PieceFace,
  RulebookParagraph,
  TraitField,
} from './battle/board/rules';
export { allSquares, groundAt, isOnBoard, sameSquare, squareName } from './battle/board/squares';
export { optionsOf, phaseOf, sidesToAct } from './battle/board/turns';
export { afterLoss } from './battle/casualties';
export { engagementOf, inContact, objectionsTo, targetsOf } from './battle/engagement';
export type { BattleTerms, Engagement } from './battle/engagement';
export { battleEntries } from './battle/entries';
export { breakingPoint, lossesSoFar } from './battle/morale';
export { MORALE_COLUMNS, MORALE_ROWS } from './battle/morale-table';
export { hasBoardPosition, isUnderWay, pausedBattleOf } from './battle/paused';
export { boardPositionOf, waitsForGm } from './battle/position';
export type { BoardPosition } from './battle/position';
export { BattleParts, battleSideOf } from './battle/record';
export type { BattleSide } from './battle/record';
export { reservesFor } from './battle/reserves';
export { hasRoomForResult, meanResult, toTypedResult, victorIn } from './battle/results';
export { runScouting, withExpectedScouting } from './battle/scouting/scouting';
export type { ScoutingReport } from './battle/scouting/scouting';
export { scoutingSituationOf } from './battle/scouting/situation';
export type { ScoutingSituation } from './battle/scouting/situation';
export { candidatesFor, currentSetup, inListOrder, newSetup, resumedSetup } from './battle/setup';
export type { BattleSetup, Candidates } from './battle/setup';
export { mayScout, stageOf } from './battle/stage';
export { isBoardSystem, RESULTS_TABLE_SYSTEM, TABLETOP_SYSTEM } from './battle/system';
export { capabilitiesOf, systemById, SYSTEMS } from './battle/systems';
export { oddsNow } from './battle/table/odds';
export { ROLLS, rowFor } from './battle/table/results-table';
export { breakdownAt, HIGHEST_RATING, isFortified, ownBreakdown, terrainRating } from './breakdown';
export { addDays, daysBetween, isDay, LAST_DAY, SHIFTS_A_DAY, shiftsBetween } from './calendar';
export type { Day, Moment } from './calendar';
export { commandSchema, execute, passesTime, readStoredCommand } from './commands';
export type { CheckedCommand, Command } from './commands';
export { Refusal } from './context';
export { headquartersOf } from './couriers/headquarters';
export { entriesHeard } from './couriers/heard';
export { ridersOf } from './couriers/riders';
export { startingOn } from './dates/command';
export {
  addMonths,
  dateOf,
  dayOf,
  daysInMonth,
  daysInYear,
  monthNames,
  MONTHS,
  ORDINARY,
  ownMonths,
  stepMonths,
  weekdayNames,
  weekdayOf,
} from './dates/dates';
export type { CalendarDate, HasCalendar } from './dates/dates';
export { readDate, readDay } from './dates/read';
export type { DateContext, Yearless } from './dates/read';
export { abbreviate, abbreviatedDay, dayText, shortDay, yearText } from './dates/write';
export { forecastDice, hashFraction } from './dice';
export type { DieRequest } from './dice';
export { distanceText, fromKm, toKm } from './distance';
export { checkSettings, settingChanges, settingsProblems } from './edits/settings';
export { elementCount, elementGroups, elementScaleOf } from './elements';
export type { ElementGroup } from './elements';
export { executeDrag, isDragCommand } from './drag-commands';
export type { DragCommand } from './drag-commands';
export type { Outcome } from './execute';
export {
  areFriendly,
  areHostile,
  factionById,
  findFaction,
  relationOf,
  statedRelations,
} from './factions';
export { bestScouts, blindsNear } from './fog/blinds';
export { dispatchFor } from './fog/dispatch';
export { viewerName } from './fog/knowledge-edits';
export { showsCode, viewersOf } from './fog/sight';
export { knownContacts } from './fog/known';
export { PARTY_COLOUR, viewFor } from './fog/view';
export { forecasts } from './forecast/battles';
export type { ForecastProgress, ForecastQuestion } from './forecast/battles';
export { COMING_DAYS, NEAR_HEXES } from './forecast/coming';
export type { Coming } from './forecast/coming';
export { lookAhead } from './forecast/look-ahead';
export type { ForeseenNight, LookAhead, UnitWarning } from './forecast/look-ahead';
export { forecastTableBattle } from './forecast/table-battles';
export type { Forecast } from './forecast/table-battles';
export { loadAt, supplyTonight } from './forecast/tonight';
export { overcrowdedInWinter, winterQuarters } from './forecast/winter-quarters';
export type { WinterQuarters } from './forecast/winter-quarters';
export { gridOf, groundOf, offMapReason, townAt } from './ground';
export type { Ground } from './ground';
export { indexByHex } from './hex-index';
export { labelAt, notesAt } from './map/details';
export { coordinatesOf } from './map/globe';
export { linesAt } from './map/lines';
export { alignmentFromMarks, estimateRows, pictureScaleOf, toPicturePoint } from './map/picture';
export type { Alignment } from './map/picture';
export { resizedGrid } from './map/resize';
export type { Edges } from './map/resize';
export { splitName } from './merge-split';
export { COLUMNS } from './model/battle';
export type { Column, PausedBattle } from './model/battle';
export { BLIND_COLUMNS, DUMMY } from './model/blinds';
export type { BlindRow, BlindTable } from './model/blinds';
export { SQUARE_GROUNDS, typedResultSchema } from './model/board';
export type {
  BattleResult,
  Board,
  LogLine,
  Piece,
  Square,
  SquareGround,
  TypedResult,
} from './model/board';
export { COVERS, openShare } from './model/breakdown';
export type { Breakdown, Cover } from './model/breakdown';
export { isBefore, lineText } from './model/brief';
export type { BriefEdit, BriefSection, JournalPoint } from './model/brief';
export { calendarSchema } from './model/calendar';
export type { Month } from './model/calendar';
export type { CalendarEvent, Reinforcement, StoredCommand } from './model/calendar-event';
export {
  campaignSchema,
  completeCampaign,
  FORMAT,
  LIMITS,
  newCampaign,
  VERSION,
} from './model/campaign';
export type { Campaign } from './model/campaign';
export type { DispatchEvent, DispatchEventOf } from './model/dispatch';
export { ELEMENT_KINDS, elementKindText, newElement } from './model/element';
export type { ElementKind, Traits } from './model/element';
export { FACTION_COLOURS, PARTY, RELATION_FIELDS, RELATIONS } from './model/faction';
export type { Faction, Relation } from './model/faction';
export {
  day as daySchema,
  integer,
  MAX_NOTES_LENGTH,
  MAX_SPEED,
  MIN_SPEED,
  multiplier as multiplierSchema,
  name as nameSchema,
  quantity,
} from './model/fields';
export {
  CHAIN_FIELDS,
  km,
  LETTER_OF,
  LINE_FIELDS,
  LINES,
  MAX_HEX_NUMBER,
  rowsOf,
  TERRAIN_BY_LETTER,
  terrainIn,
  TERRAINS,
} from './model/hex-map';
export type {
  Globe,
  HexMap,
  Label,
  Line,
  NamedHex,
  Picture,
  PublicMap,
  Terrain,
} from './model/hex-map';
export { isCombatEntry, REVOLT_CAUSES } from './model/journal';
export type {
  FieldValue,
  Journal,
  JournalEntry,
  JournalEntryOf,
  RevoltCause,
  Rule,
} from './model/journal';
export type { JournalRef, Roll } from './model/journal-parts';
export { LONGEST_RANGE, standingOrdersSchema, TASKS } from './model/orders';
export type { StandingOrders, Task } from './model/orders';
export { revealedRange } from './model/party';
export type { Party } from './model/party';
export { ownPeriodSchema, PERIOD_IDS } from './model/period';
export type { PeriodId } from './model/period';
export { pathText, validate } from './model/problems';
export type { Problem, Validated } from './model/problems';
export { TABLE_DICE, TABLE_LIMITS } from './model/random-table';
export type { RandomTable, TableRow } from './model/random-table';
export type { Cause, Reason } from './model/reason';
export type { MutinyPoints, Odds, ScoutReport, SideReport, UnitReport } from './model/reports';
export {
  AIDS,
  ENGAGEMENT_TYPES,
  SCOUT_RATINGS,
  scoutingTermsSchema,
  WEAPONS,
} from './model/scouting';
export type { Aid, EngagementType, ScoutingEdge, ScoutingTerms } from './model/scouting';
export { MUTINY_RESULTS, settingsSchema } from './model/settings';
export type {
  DistanceUnit,
  HouseRule,
  Medium,
  MutinyResult,
  Ruling,
  Settings,
  TravelMode,
} from './model/settings';
export { enemyOf, REACTIONS, ROLES } from './model/sides';
export type { Reaction, Role } from './model/sides';
export { GOALS } from './model/staff';
export type { Aim, Goal, OperationKind } from './model/staff';
export type { Stragglers } from './model/stragglers';
export { TOWN_SIZES, withIds } from './model/town';
export type { Town, TownSize } from './model/town';
export { LONGEST_LETTER } from './model/turn';
export {
  blindForce,
  cardFields,
  completeUnit,
  ECHELONS,
  MAX_MEN,
  MAX_WAYPOINTS,
  unitSchema,
} from './model/unit';
export type { Echelon, March, PlacedUnit, Unit } from './model/unit';
export {
  EMBLEMS,
  isEmblem,
  isNatoType,
  MAX_PICTURE_LENGTH,
  MAX_UNIT_TYPES,
  NATO_TYPES,
  unitTypeSchema,
} from './model/unit-type';
export type { Emblem, Equipment, NatoType, SymbolName, UnitType } from './model/unit-type';
export { VIEW_FORMAT, VIEW_VERSION, viewSchema } from './model/view';
export type { OwnUnit, SeenContact, View } from './model/view';
export { departuresIn } from './movement/departures';
export {
  canStandIn,
  hasMedium,
  isAtSea,
  isOffshore,
  isShip,
  isWellStocked,
  mediumOf,
} from './movement/medium';
export { arrivalOf, hasMarchedToday, hexesLeft, paceOf, shiftsAlong } from './movement/pace';
export { planIndexForRoll } from './movement/plans';
export { reachableHexes, routeFor } from './movement/routes';
export { previewPlan } from './movement/plan-preview';
export type { PlanPreview } from './movement/plan-preview';
export { suggestPlans } from './movement/suggestions';
export type { Plan } from './movement/suggestions';
export { isNearMutiny } from './mutiny/factor';
export { ANCIENT_LISTS, INVENTED_LISTS, NAME_STYLES } from './names/lists';
export type { NameStyle } from './names/lists';
export { styleOfFaction } from './names/peoples';
export { CLARITIES, newsFor, unitsIn } from './news';
export type { Clarity, News, TimedEntry } from './news';
export { ordersWithTask } from './orders/command';
export { ordersOf } from './orders/commander';
export { pendingAttacks } from './orders/contacts';
export { companionOf } from './party/companion';
export { encountersFor } from './party/encounters/draw';
export { encounterKey } from './party/encounters/encounter';
export type { Encounter } from './party/encounters/encounter';
export { isUnseen, seenGround } from './party/seen-ground';
export { possibleRolls } from './party/table-dice';
export { rollTables } from './party/table-rolls';
export type { TableRoll } from './party/table-rolls';
export { tableUse, withoutConditions } from './party/table-use';
export type { Surroundings } from './party/table-use';
export { partyAt, partyTrail } from './party/trail';
export {
  partyArrival,
  partyAsUnit,
  partyMode,
  partyShiftsAlong,
  runsOutOfFuel,
} from './party/travel';
export { scaledLand, shortageOf } from './periods/fit';
export type { Shortage } from './periods/fit';
export { withOwnItems } from './periods/own-items';
export { PERIODS } from './periods/periods';
export {
  periodOf,
  periodSettings,
  settingsOfPeriod,
  startingIn,
  WORLD_SETTINGS,
} from './periods/settings';
export { SWORD_AND_SPEAR_TYPES, WORLD_WAR_TYPES } from './periods/units';
export { compassDirection, landmarkName, placeName, placeText, villageAt } from './places';
export type { NamedGround } from './places';
export { ownUnitById } from './player-orders/checks';
export { refusalOfOrder } from './player-orders/refusal';
export { isRecall, knownMarchOf, planKnownMarch } from './player-orders/known-march';
export type { KnownMarch } from './player-orders/known-march';
export { commandsFor } from './player-orders/order';
export type { PlayerOrder, PlayerStandingOrders } from './player-orders/order';
export { setupAfterImport } from './roster/after-import';
export type { SetupAfterImport } from './roster/after-import';
export { HEADQUARTERS_MEN, USUAL_RATINGS } from './roster/form';
export {
  findUnit,
  flattenFormations,
  formationOf,
  subordinatesOf,
  unitsInCycles,
} from './roster/formations';
export type { FormationRow } from './roster/formations';
export type { UnitImport } from './roster/import';
export { canBoard, landingPlaces } from './ships/commands';
export { passengersOf, roomAboard, shipOf } from './ships/passengers';
export { isLedByStaff, unitsInOperation } from './staff/led';
export { WAR_FACTIONS } from './start-war/command';
export { hasWar, STARTING_FACTIONS } from './start-war/sides';
export { stragglersFor, stragglersGoneOn } from './stragglers';
export { suppliesAfterForaging } from './supply/camp-forage';
export { findSupplyCut } from './supply/cut';
export type { SupplyCut } from './supply/cut';
export type { SupplyLine } from './supply/lines';
export { hexClassOf, isWinter, roomAt, spentUntil, supportOf } from './supply/support';
export type { OnOwnSupplies, Supply, SupplyLoad } from './supply/trace';
export { shiftsInAdvance } from './time/length';
export { hasEffects } from './time/calendar-events';
export { foldNights, pastCampaign, trailOf } from './time/chronicle';
export { STOP_REASONS, stopsFor } from './time/stop-reasons';
export type { StopReason } from './time/stop-reasons';
export { comesOverOn } from './towns/coming-over';
export { garrisonShortfall, isOccupied, shortGarrisons } from './towns/control';
export { isIllTreatedForGood } from './towns/ill-treatment';
export { areRebelsGone, isRebelTown, rebelsOf } from './towns/rebels';
export { outstandingDrafts, recruitsLeft } from './towns/recruiting';
export { mustRollForRevolt, revoltCauses, revoltFactorOf, risingPausedUntil } from './towns/revolt';
export { isPlayed, hasPlayers, playedFactions, staffAim, unplayedSides } from './turns/played';
export { leaderlessSides, stopsTurn, turnEnd, umpiresBattles } from './turns/turn';
export { newUnitCode, usedCodes } from './unit-codes';
export { allowedTypes, typeById, typeOf, usualModeOf } from './unit-types';
export {
  afvsIn,
  commandPercent,
  echelonOf,
  enemyHexReason,
  footMode,
  groupIntoStacks,
  isDummy,
  isPlaced,
  menIn,
  menToFeed,
  moraleOf,
  stackAt,
  strengthOf,
  unitsAt,
  USUAL_MEN,
  requirePlaced,
  unitById,
} from './units';
