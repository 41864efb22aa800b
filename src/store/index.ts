export { aimAt, leadFirst } from './aim';
export type { Aim } from './aim';
export { lookUpPlaces, mapFromAtlas, resizeMap } from './atlas';
export { allSaved, exportUnsaved, WHY_NOT_SAVED } from './autosave';
export {
  battleOnBoard,
  changeBattle,
  chooseWithdrawal,
  draftNow,
  fightOn,
  fightOut,
  lastBattle,
  nextDie,
  openBattle,
  resumeBattle,
  rollAgain,
  typeDice,
} from './battle';
export {
  jumpToResult,
  laidOut,
  orderBattle,
  playBoard,
  setUpBoard,
  stepBoard,
  useBoard,
} from './board';
export type { Laid } from './board';
export {
  frameOnceResized,
  hexInTheMiddle,
  hexUnder,
  inWindow,
  keepInView,
  panBy,
  pin,
  resizeWindow,
  showHex,
  showWholeMap,
  toMap,
  TOOLBAR,
  toScreen,
  useCamera,
  viewOf,
  zoomBy,
} from './camera';
export type { Camera } from './camera';
export { keepFile, resumeFile, stopKeepingFile } from './copies';
export { BADGES, contactFace, faceOf, inkOn, ownFace, PARTY_STAR } from './counters';
export type { Badge, CounterFace } from './counters';
export { addToLastStep, dispatch, redo, undo, undoLabel } from './dispatch';
export {
  adjustPicture,
  brushed,
  extendStroke,
  finishStroke,
  isEditing,
  openEditor,
  setEditor,
  sideInHand,
  takesStrokes,
  useEditor,
} from './editor';
export type { Editor, Kit } from './editor';
export { exportAs, exportCampaign } from './exports';
export { causesOf, failure } from './failures';
export { bytesOf, importCampaign, openHandout } from './files';
export { useForecast } from './forecast';
export { replaceCampaign } from './history';
export { closeDialog, openDialog, useDialog } from './interface/dialogs';
export type { Brought, DialogName } from './interface/dialogs';
export { showList, showRoster, toggleList, toggleRoster, useDock } from './interface/dock';
export type { ListName } from './interface/dock';
export { changeNewsSpan, resetNewsSpan, useNewsSpan } from './interface/news-span';
export {
  deleteCampaign,
  duplicateCampaign,
  exportStored,
  renameCampaign,
  undeleteCampaign,
} from './library';
export { openStored, openTable, otherCampaigns } from './opening';
export { overlayOnView, showOverlay, toggleSupplyNet, toggleWinterQuarters } from './overlays';
export { openPicture, pictureOf, rememberPicture, useBitmaps } from './pictures';
export type { Bitmaps } from './pictures';
export { changePlans, draftPlans, rollForPlan, routeDrawn, setPlan } from './plans';
export { followGm, showPlayers, usePlayers } from './players';
export { dismissHints, setPreference, setStops, toggleTheme, usePreferences } from './preferences';
export type { Theme } from './preferences';
export { lastDigest, run, runMonth, runTo, runUntilSomethingHappens, stopRunning } from './running';
export { sceneOf, sceneOfView, townsOf } from './scene';
export type { Scene, SceneStack, SceneTown } from './scene';
export {
  addFaction,
  clickStack,
  findPlaced,
  findUnits,
  formUnder,
  goToHex,
  goToUnit,
  isSelected,
  recodeUnit,
  select,
  selectedHex,
  selectedUnits,
  selectFormation,
  toggleUnit,
} from './selection';
export type { Sheet, SheetPainter } from './sheet';
export { openId } from './slots';
export { exportSnapshot, restoreSnapshot, snapshotNow } from './snapshots';
export { openSample, startCampaign, STARTING_SIDES } from './starting';
export { marksOf, useSymbols } from './symbols';
export { mapOnShow, NOTHING, notify, SELECT, useAppStore } from './table';
export type { AppState, BattleDraft, Notice, PlansDraft, Selection, SendTool } from './table';
export { backToToday, followTrail, lookBackTo, onView } from './timeline';
export {
  addWaypoint,
  cancel,
  chooseHex,
  extendMarch,
  pickUp,
  placeParty,
  pointAt,
  send,
  sending,
  startSending,
  toggleSetUp,
} from './tools';
export { showHandout, viewAs, viewAsNext, viewerOnShow, viewNow, viewOnShow } from './views';
