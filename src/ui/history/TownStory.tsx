import { useMemo } from 'react';
import type { ReactElement } from 'react';
import { townStory } from '../../reports';
import type { Town } from '../../rules';
import { useAppStore } from '../../store';
import { Story } from './Story';
import { WithWholeHistory } from './WithWholeHistory';

function WholeStory({ town }: { town: Town }): ReactElement {
  const journal = useAppStore(({ campaign }) => campaign.journal);
  return <Story lines={useMemo(() => townStory(journal, town), [journal, town])} />;
}

export function TownStory({ town }: { town: Town }): ReactElement {
  return (
    <WithWholeHistory>
      <WholeStory town={town} />
    </WithWholeHistory>
  );
}
