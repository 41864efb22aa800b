import { Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  battleEntries,
  boardPositionOf,
  candidatesFor,
  currentSetup,
  engagementOf,
  isUnderWay,
} from '../../rules';
import { findPlaced, useAppStore } from '../../store';
import type { BattleDraft } from '../../store';
import { BoardPanel } from '../board/BoardPanel';
import { InspectorCard, Muted, Section } from '../controls/Card';
import { BattleLog } from './BattleLog';
import { FinishedBattle } from './FinishedBattle';
import { BattleSetupCard } from './BattleSetupCard';
import { WaitingResults } from './WaitingResults';

/**
 * Picks the card for the battle's state: being set up, on a board, waiting for results, or over.
 */
export function BattlePanel({ draft: opened }: { draft: BattleDraft }): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const [entries, draft] = [battleEntries(campaign, opened), currentSetup(campaign, opened)];
  const ending = entries.findLast((entry) => entry.kind === 'battle-ended');
  if (ending && ending.result !== 'broken-off')
    return <FinishedBattle entries={entries} ending={ending} />;

  const candidates = candidatesFor(campaign, draft);
  const ticked = [...draft.attackers, ...draft.defenders];
  if (!candidates || findPlaced(campaign, ticked).length < ticked.length) {
    return (
      <InspectorCard title="Battle" emblem={<Swords size={22} aria-hidden />}>
        <Section>
          <Muted>
            {draft === opened
              ? 'Some of its units are no longer on the map.'
              : 'There is no battle: one side was nothing but dummies.'}
          </Muted>
        </Section>
        <BattleLog entries={entries} />
      </InspectorCard>
    );
  }

  const [engagement, position] = [engagementOf(campaign, draft), boardPositionOf(campaign, draft)];
  if (position?.live) return <BoardPanel {...{ draft, position }} />;
  return isUnderWay(engagement) ? (
    <WaitingResults {...{ draft, engagement }} />
  ) : (
    <BattleSetupCard {...{ draft, engagement, entries, candidates }} />
  );
}
