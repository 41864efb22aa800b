import { useMemo } from 'react';
import type { ReactElement } from 'react';
import { unitStory } from '../../reports';
import { useAppStore } from '../../store';
import { Story } from './Story';
import { WithWholeHistory } from './WithWholeHistory';

interface UnitStoryProps {
  code: string;
  length?: number;
}

function WholeStory({ code, length }: UnitStoryProps): ReactElement {
  const journal = useAppStore(({ campaign }) => campaign.journal);
  return <Story lines={useMemo(() => unitStory(journal, code), [journal, code])} length={length} />;
}

export function UnitStory(props: UnitStoryProps): ReactElement {
  return (
    <WithWholeHistory>
      <WholeStory {...props} />
    </WithWholeHistory>
  );
}
