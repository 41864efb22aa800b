import { Suspense } from 'react';
import type { ReactElement } from 'react';
import { useDialog } from '../../store';
import type { DialogName } from '../../store';
import { onDemand } from '../on-demand';
import type { DialogPage } from './DialogFrame';

const DialogFrame = onDemand(() => import('./DialogFrame'), 'DialogFrame', 'soon');

const DIALOGS: Record<DialogName, DialogPage> = {
  search: {
    title: 'Find',
    Body: onDemand(() => import('../search/SearchPalette'), 'SearchPalette', 'soon'),
  },
  keys: {
    title: 'Keys and gestures',
    Body: onDemand(() => import('./ShortcutList'), 'ShortcutList'),
  },
  library: {
    title: 'Library',
    Body: onDemand(() => import('../library/LibraryPage'), 'LibraryPage'),
  },
  new: {
    title: 'New campaign',
    Body: onDemand(() => import('../new-campaign/NewCampaign'), 'NewCampaign'),
  },
  align: {
    title: 'Lay a picture under the map',
    Body: onDemand(() => import('../picture/AlignPage'), 'AlignPage'),
  },
  print: {
    title: 'Print the map, or save it as a picture',
    Body: onDemand(() => import('../print/PrintMapPage'), 'PrintMapPage'),
  },
  'roster-import': {
    title: 'Import units',
    Body: onDemand(() => import('../roster-import/RosterImportPage'), 'RosterImportPage'),
  },
  orders: {
    title: 'Orders from a player',
    Body: onDemand(() => import('../player-orders/OrdersPage'), 'OrdersPage'),
  },
  papers: {
    title: 'Unit cards and situation report',
    Body: onDemand(() => import('../print/PrintUnitsPage'), 'PrintUnitsPage'),
  },
  brief: {
    title: 'Print the brief',
    Body: onDemand(() => import('../brief/PrintBriefPage'), 'PrintBriefPage'),
  },
  sheets: {
    title: 'Sheets for the tabletop',
    Body: onDemand(() => import('../print/BattleSheetsPage'), 'BattleSheetsPage'),
  },
  tables: {
    title: 'My tables of encounters and weather',
    Body: onDemand(() => import('../party/TablesPage'), 'TablesPage'),
  },
  calendar: {
    title: 'Calendar',
    Body: onDemand(() => import('../time/Calendar'), 'Calendar'),
    readsHistory: true,
    hasUndo: true,
  },
  'own-calendar': {
    title: 'A calendar of your own',
    Body: onDemand(() => import('../own-calendar/OwnCalendarPage'), 'OwnCalendarPage'),
  },
  rules: {
    title: 'The rules in force',
    Body: onDemand(() => import('../rulebook/RulesPage'), 'RulesPage'),
  },
  settings: {
    title: 'Period and settings',
    Body: onDemand(() => import('../settings/SettingsPage'), 'SettingsPage'),
    hasUndo: true,
  },
};

export function Dialogs(): ReactElement {
  const dialog = useDialog((state) => state.dialog);
  return <Suspense>{dialog && <DialogFrame dialog={dialog} {...DIALOGS[dialog]} />}</Suspense>;
}
