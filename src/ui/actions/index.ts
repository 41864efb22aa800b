import { CAMPAIGN_ACTIONS } from './campaign';
import { HISTORY_ACTIONS } from './history';
import { MAP_ACTIONS } from './map';
import { ROSTER_ACTIONS } from './roster';
import { SELECTION_ACTIONS } from './selection';
import { TIME_ACTIONS } from './time';
import { VIEW_ACTIONS } from './views';

export { tipOf } from './action';
export type { Action } from './action';

/** The actions in the first load: those of the toolbars, menus and shortcuts. `all.ts` adds the rest. */
export const ACTIONS = {
  ...TIME_ACTIONS,
  ...VIEW_ACTIONS,
  ...HISTORY_ACTIONS,
  ...SELECTION_ACTIONS,
  ...ROSTER_ACTIONS,
  ...MAP_ACTIONS,
  ...CAMPAIGN_ACTIONS,
};
