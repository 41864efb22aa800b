export { nextDie } from './battle/battle-command';
export {
  chooseWithdrawal,
  fightRound,
  fightToEnd,
  lastBattleCommand,
  rollAgain,
  tryBattleDice,
  typeDice,
  undoneResult,
} from './battle/battle-dice';
export { battleOnBoard, changeBattle, openBattle, resumeBattle } from './battle/battle-panel';
export {
  chooseBoardBrush,
  jumpToResult,
  orderBattle,
  orderWithDice,
  playBoard,
  selectPiece,
  setUpBoard,
  stepBoard,
  useBoard,
} from './battle/board';
export { commandBeforeWaitingBattles } from './battle/just-finished';
export { waitingBattles } from './battle/waiting-battles';
export {
  centreHex,
  hexUnder,
  isInViewport,
  panBy,
  placeCamera,
  toMap,
  TOOLBAR_HEIGHT,
  toScreen,
  useCamera,
  visibleArea,
  wholeMapScale,
  zoomBy,
} from './camera/camera';
export type { Camera } from './camera/camera';
export {
  endFlash,
  fitHexesAfterResize,
  keepInView,
  resizeViewport,
  showHex,
  showWholeMap,
} from './camera/framing';
export { setPointer, usePointer } from './camera/pointer';
export { redo, replaceCampaign } from './campaign/changes';
export { tryPromptDice, typePromptDice, waitForDice } from './campaign/die-prompt';
export { addToLastStep, dispatch } from './campaign/dispatch';
export { loadAllCommands } from './campaign/loaded-commands';
export { openSample, startCampaign } from './campaign/new-campaign';
export {
  passTime,
  runAdvance,
  runMonth,
  runMonthPastParty,
  runTo,
  runUntilSomethingHappens,
  stepTime,
  stopRunning,
} from './campaign/running';
export { hasJustUndoneDie, undo, undoLabel, undoTakesBackDie } from './campaign/undo';
export {
  BADGES,
  contactFace,
  factionMark,
  MARK_STROKE,
  ownUnitFace,
  PARTY_STAR,
  textColourOn,
  unitFace,
} from '../symbols';
export type { Badge, CounterFace } from '../symbols';
export type { MapImage, MapImagePainter, MapSheet, MapSheetPainter } from './display/map-image';
export {
  openPicture,
  pictureOf,
  rememberPicture,
  shrunkPicture,
  useBitmaps,
} from './display/pictures';
export type { Bitmaps } from './display/pictures';
export { sceneOf, sceneOfView, townsOf } from './display/scene';
export type { Scene, SceneStack, SceneTown } from './display/scene';
export { paintWithFonts, useLoadedFonts, watchFonts } from './display/fonts';
export { counterImage, loadSymbols, marksOf, useSymbols } from './display/symbols';
export { territoriesOf } from './display/territory';
export type { Territory } from './display/territory';
export { useWinterQuarters, winterGuests } from './display/winter';
export { cancel } from './interaction/cancel';
export { chooseHex, clickStack } from './interaction/clicks';
export { leaderFirst, previewDrop } from './interaction/drop-preview';
export type { DropPreview } from './interaction/drop-preview';
export {
  adjustPicture,
  brushFaction,
  extendStroke,
  finishStroke,
  hexesUnderBrush,
  isBrushTool,
  isEditing,
  NO_EDGES,
  openEditor,
  setEditor,
  useEditor,
} from './interaction/editor';
export type { EditorState, EditorTool } from './interaction/editor';
export {
  addFaction,
  changeUnitCode,
  formHeadquarters,
  NEW_FACTION_NAME,
} from './interaction/edits';
export {
  changeDraft,
  holdUnsavedInput,
  isTyping,
  keepEditing,
  leaveInput,
  withoutAsking,
} from './interaction/forms';
export { backToToday, followTrail, lookBackTo } from './interaction/look-back';
export { SELECT_TOOL } from './interaction/mode';
export type { DiePromptMode, SendTool } from './interaction/mode';
export {
  activeDiePrompt,
  activeLookBack,
  activeRun,
  activeSendTool,
  activeTool,
  activeViewer,
  cachedViewFor,
  displayedCampaign,
  displayedMap,
  displayedView,
  isPreviewing,
  isRunning,
  isViewEnded,
  pickedHex,
  playerView,
} from './interaction/mode-selectors';
export {
  showOverlay,
  toggleSupplyNet,
  toggleWinterQuarters,
  visibleOverlay,
} from './interaction/overlays';
export {
  changePlans,
  draftPlans,
  previewOfPlan,
  rollForPlan,
  setPlan,
  setPlanRoute,
} from './interaction/plans';
export { resizeMap } from './interaction/resize-map';
export {
  goToHex,
  goToParty,
  goToUnit,
  select,
  selectFormation,
  selectNewestUnit,
  toggleUnit,
} from './interaction/select';
export {
  findPlaced,
  findUnits,
  isSelected,
  NO_SELECTION,
  selectedHex,
  selectedUnits,
} from './interaction/selection';
export type { BattleDraft, PlansDraft, Selection } from './interaction/selection';
export {
  addWaypoint,
  chooseTool,
  extendMarch,
  sendTool,
  sendUnits,
  setCursor,
  startSending,
  toggleSetUp,
} from './interaction/tools';
export { goToHexInView, pickHex, showPlayerView, viewAs, viewAsNext } from './interaction/views';
export {
  askToLeaveView,
  catchRefusal,
  dismissNotice,
  dismissRefusal,
  errorLines,
  errorNotice,
  notify,
  refuse,
} from './notices';
export { closeDialog, openDialog, openOrders, typeAhead, useDialog } from './panels/dialogs';
export type { DialogName, IncomingFiles } from './panels/dialogs';
export {
  askForSection,
  showList,
  setRosterTarget,
  showRoster,
  toggleList,
  toggleRoster,
  useDock,
} from './panels/dock';
export type { ListName, OptionalSection } from './panels/dock';
export { SAVE_ERROR_TEXT } from './persistence/autosave';
export { linkDiskFile, resumeDiskFile, unlinkDiskFile } from './persistence/disk-file';
export { exportAs, exportCampaign } from './persistence/exports';
export { importCampaign, openViewFile, readBytes } from './persistence/imports';
export {
  deleteCampaign,
  duplicateCampaign,
  exportStored,
  renameCampaign,
  undeleteCampaign,
} from './persistence/library';
export { useOfflineStatus } from './persistence/offline';
export type { OfflineStatus } from './persistence/offline';
export { openFromLibrary, otherCampaigns } from './persistence/opening';
export {
  finishHint,
  setCounterFigure,
  setPreference,
  setStops,
  toggleTheme,
  usePreferences,
} from './persistence/preferences';
export { isReadingHistory, useIsReadingHistory } from './persistence/read-ahead';
export { exportUnsaved, waitForSaves } from './persistence/saving';
export { openCampaignId } from './persistence/slots';
export { exportSnapshot, restoreSnapshot, snapshotNow } from './persistence/snapshots';
export {
  followGm,
  hasShownPlayers,
  showPlayers,
  showPlayersBrief,
  useGmPresence,
  usePlayersWindow,
  useSentBrief,
} from './players/players-window';
export { startApp } from './start-app';
export { useAppStore } from './state';
export type { AppState, InputArea } from './state';
export { lookUpPlaces, mapFromAtlas } from './workers/atlas';
export { useForecast } from './workers/forecast';
export { useLookAhead } from './workers/look-ahead';
