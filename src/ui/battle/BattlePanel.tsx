import { Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  battleEntries,
  boardPositionOf,
  candidatesFor,
  currentSetup,
  engagementOf,
} from '../../rules';
import { findPlaced, useAppStore } from '../../store';
import type { BattleDraft } from '../../store';
import { BoardPanel } from '../board/BoardPanel';
import { Card, Muted, Section } from '../controls/Card';
import { BattleLog } from './BattleLog';
import { BattleResult } from './BattleResult';
import { BattleTerms } from './BattleTerms';
import { Verdicts } from './Verdicts';

/** Whichever card suits the battle as it stands. */
export function BattlePanel({ draft: opened }: { draft: BattleDraft }): ReactElement {
  const campaign = useAppStore((table) => table.campaign);
  const [entries, draft] = [battleEntries(campaign, opened), currentSetup(campaign, opened)];
  const ending = entries.findLast((entry) => entry.kind === 'battle-ended');
  if (ending && ending.result !== 'broken-off')
    return <BattleResult entries={entries} ending={ending} />;

  const present = candidatesFor(campaign, draft);
  const ticked = [...draft.attackers, ...draft.defenders];
  if (!present || findPlaced(campaign, ticked).length < ticked.length) {
    return (
      <Card title="Battle" emblem={<Swords size={22} aria-hidden />}>
        <Section>
          <Muted>
            {draft === opened
              ? 'Some of its units are no longer on the map.'
              : 'There is no battle: one side was nothing but dummies.'}
          </Muted>
        </Section>
        <BattleLog entries={entries} />
      </Card>
    );
  }

  const [engagement, laid] = [engagementOf(campaign, draft), boardPositionOf(campaign, draft)];
  if (laid?.live) return <BoardPanel {...{ draft, laid }} />;
  return engagement.verdicts.length > 0 ? (
    <Verdicts {...{ draft, engagement }} />
  ) : (
    <BattleTerms {...{ draft, engagement, entries, present }} />
  );
}
