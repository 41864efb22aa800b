import type { ReactElement } from 'react';
import { fileNameOf } from '../../files';
import { battleSheets } from '../../reports/pages/sheets';
import { boardPositionOf, currentSetup, engagementOf, stageOf } from '../../rules';
import { download } from '../../storage';
import { fightRound, findPlaced, useAppStore } from '../../store';
import { Button } from '../controls/Button';
import { Callout, Muted } from '../controls/Card';
import { useBoardText } from '../controls/use-board-text';
import { PrintPreview } from './PrintPreview';

/** The stages of a battle that change what its sheets say, and so should come before them. */
const EARLIER_STAGES = {
  blinds: { title: 'The blinds are not revealed yet', button: 'Reveal them' },
  scouting: { title: 'The scouts have not gone out yet', button: 'Send them out' },
};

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
  const stage = stageOf(campaign, draft);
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
      {stage !== 'round' && (
        <Callout tone="warning" title={EARLIER_STAGES[stage].title}>
          <p>Until then, the sheets cannot say what each side brings to the table.</p>
          <Button onClick={() => fightRound(draft)}>{EARLIER_STAGES[stage].button}</Button>
        </Callout>
      )}
      <Muted>
        Each side has a page{position?.live && ', and the board and the rules a third'}. Play it
        with miniatures, and type the result into the battle panel.
      </Muted>
    </PrintPreview>
  );
}
