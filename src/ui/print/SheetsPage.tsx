import type { ReactElement } from 'react';
import { fileNameOf } from '../../files';
import { battleSheets } from '../../reports/pages/sheets';
import { engagementOf } from '../../rules';
import { download } from '../../storage';
import { draftNow, findPlaced, laidOut, useAppStore } from '../../store';
import { Muted } from '../controls/Card';
import { useWords } from '../controls/use-words';
import { Paper } from './Paper';

export function SheetsPage(): ReactElement {
  const campaign = useAppStore((table) => table.campaign);
  const selection = useAppStore((table) => table.selection);
  const allWords = useWords();
  const draft = selection.kind === 'battle' && draftNow(campaign, selection);
  const sides = draft ? [draft.attackers, draft.defenders] : [[]];
  if (
    !draft ||
    sides.some((ids) => ids.length === 0 || findPlaced(campaign, ids).length < ids.length)
  )
    return <Muted>The battle is no longer open.</Muted>;

  const laid = laidOut(campaign, draft);
  const words = allWords.get(laid?.field.board.system ?? '');
  const page = battleSheets(
    campaign,
    engagementOf(campaign, draft),
    laid?.live && words ? { field: laid.field, words } : null,
  );
  return (
    <Paper
      page={page}
      onSave={() => download(fileNameOf(campaign, 'sheets.html'), page, 'text/html')}
    >
      <Muted>
        Each side has a page{laid?.live && ', and the board and the rules a third'}. Play it with
        miniatures, and type the result into the battle panel.
      </Muted>
    </Paper>
  );
}
