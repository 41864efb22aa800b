import { lazy, Suspense, useState } from 'react';
import type { ReactElement } from 'react';
import { contains } from '../../hex';
import { groundOf } from '../../rules';
import type { Campaign } from '../../rules';
import { findPlaced, selectedUnits, useTable } from '../../store';
import type { Selection } from '../../store';
import { BattlePanel } from '../battle/BattlePanel';
import { AdvanceCard } from '../time/AdvanceCard';
import { DigestCard } from '../time/DigestCard';
import { NewsCard } from '../time/NewsCard';
import { NewTown } from '../town/NewTown';
import { NewUnit } from '../unit/NewUnit';
import { PlansCard } from '../unit/PlansCard';
import { StackCard } from '../unit/StackCard';
import { UnitCard } from '../unit/UnitCard';
import { CampaignCard } from './CampaignCard';
import { FactionCard } from './FactionCard';
import { HexCard } from './HexCard';
import styles from './Inspector.module.css';
import { Overview } from './Overview';
import type { Tab } from './Overview';

const EditorCard = lazy(async () => ({
  default: (await import('../editor/EditorCard')).EditorCard,
}));

/** Null if nothing is selected, or if what was selected is gone. */
function cardFor(campaign: Campaign, selection: Selection): ReactElement | null {
  if ('at' in selection && !contains(groundOf(campaign.map).grid, selection.at)) return null;
  switch (selection.kind) {
    case 'none':
      return null;
    case 'units': {
      const [unit, ...others] = selectedUnits(campaign, selection);
      if (!unit) return null;
      return others.length > 0 ? (
        <StackCard units={[unit, ...others]} />
      ) : (
        <UnitCard key={selection.ids[0]} unit={unit} />
      );
    }
    case 'hex':
      return <HexCard key={String(selection.at)} at={selection.at} />;
    case 'faction': {
      const faction = campaign.factions.find(({ id }) => id === selection.id);
      return faction ? <FactionCard key={faction.id} faction={faction} /> : null;
    }
    case 'campaign':
      return <CampaignCard />;
    case 'editor':
      return (
        <Suspense>
          <EditorCard />
        </Suspense>
      );
    case 'advance':
      return <AdvanceCard />;
    case 'digest':
      return <DigestCard {...selection} />;
    case 'news':
      return <NewsCard at={selection.at} />;
    case 'plans': {
      const [unit] = findPlaced(campaign, [selection.unit]);
      return unit ? <PlansCard draft={selection} unit={unit} /> : null;
    }
    case 'new':
      return selection.what === 'unit' ? (
        <NewUnit at={selection.at} />
      ) : (
        <NewTown at={selection.at} />
      );
    case 'battle':
      return <BattlePanel draft={selection} />;
  }
}

export function Inspector(): ReactElement {
  const campaign = useTable((table) => table.campaign);
  const selection = useTable((table) => table.selection);
  const elsewhen = useTable(({ glimpse }) => glimpse !== null);
  const [tab, setTab] = useState<Tab>('Units');
  return (
    <aside
      className={styles.inspector}
      data-wide={selection.kind === 'battle'}
      aria-label="Inspector"
      inert={elsewhen}
    >
      {cardFor(campaign, selection) ?? <Overview tab={tab} onTab={setTab} />}
    </aside>
  );
}
