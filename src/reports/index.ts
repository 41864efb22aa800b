export {
  briefOf,
  COMING_TERMS,
  comingOf,
  datesText,
  draftItemsSince,
  itemLabel,
  NOTHING,
  playersBrief,
} from './brief/brief';
export type { Brief, PlayersBrief } from './brief/brief';
export type { DraftLine, Line, Lines } from './brief/lines';
export { briefMarkdown, playersMarkdown } from './brief/markdown';
export { calendarOf } from './calendar';
export type { CalendarItem } from './calendar';
export { handoutArea, handoutOf } from './handout';
export type { Handout, JourneyStop } from './handout';
export { foldJournal } from './history/folds';
export type { Fold } from './history/folds';
export { searchJournal, searchText, searchWords } from './history/journal-search';
export type { DatedEntry } from './history/mentions';
export { mentionsOn } from './history/mentions';
export { pastOf } from './history/people';
export { storyText, townStory, unitStory } from './history/stories';
export type { StoryLine } from './history/stories';
export { journalSince, mainEntries } from './main-entries';
export { monthView } from './month-view';
export { chancesText, expectedLosses, oddsReport, oddsText } from './odds';
export type { OddsReport } from './odds';
export { statusOf, statusText } from './status';
export type { Status } from './status';
