import type { ReactElement } from 'react';
import { fileNameOf } from '../../files';
import { battleSheets } from '../../reports/pages/sheets';
import { boardPositionOf, currentSetup, engagementOf } from '../../rules';
import { download } from '../../storage';
import { findPlaced, useAppStore } from '../../store';
import { Muted } from '../controls/Card';
import { useBoardText } from '../controls/use-board-text';
import { PrintPreview } from './PrintPreview';

export function BattleSheetsPage(): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const selection = useAppStore((state) => state.selection);
  const allWords = useBoardText();
  const draft = selection.kind === 'battle' && currentSetup(campaign, selection);
  const sides = draft ? [draft.attackers, draft.defenders] : [[]];
  if (
    !draft ||
    sides.some((ids) => ids.length === 0 || findPlaced(campaign, ids).length < ids.length)
  )
    return <Muted>The battle is no longer open.</Muted>;

  const position = boardPositionOf(campaign, draft);
  const words = allWords.get(position?.field.board.system ?? '');
  const page = battleSheets(
    campaign,
    engagementOf(campaign, draft),
    position?.live && words ? { field: position.field, words } : null,
  );
  return (
    <PrintPreview
      page={page}
      onSave={() => download(fileNameOf(campaign, 'sheets.html'), page, 'text/html')}
    >
      <Muted>
        Each side has a page{position?.live && ', and the board and the rules a third'}. Play it
        with miniatures, and type the result into the battle panel.
      </Muted>
    </PrintPreview>
  );
}
