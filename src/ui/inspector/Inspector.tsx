import { Suspense } from 'react';
import type { ReactElement } from 'react';
import { contains } from '../../hex';
import { groundOf, hasPlayers } from '../../rules';
import type { Campaign } from '../../rules';
import {
  activeViewer,
  displayedView,
  findPlaced,
  isPreviewing,
  selectedUnits,
  useAppStore,
} from '../../store';
import type { Selection } from '../../store';
import { WithWholeHistory } from '../history/WithWholeHistory';
import { onDemand } from '../on-demand';
import styles from './Inspector.module.css';
import { Overview } from './Overview';

const AdvanceCard = onDemand(() => import('../time/AdvanceCard'), 'AdvanceCard', 'soon');
const BattlePanel = onDemand(() => import('../battle/BattlePanel'), 'BattlePanel', 'soon');
const BriefCard = onDemand(() => import('../brief/BriefCard'), 'BriefCard', 'soon');
const CampaignCard = onDemand(() => import('./CampaignCard'), 'CampaignCard', 'soon');
const FactionCard = onDemand(() => import('./FactionCard'), 'FactionCard', 'soon');
const FormerUnitCard = onDemand(() => import('../history/FormerUnitCard'), 'FormerUnitCard');
const JournalSearchCard = onDemand(
  () => import('../history/JournalSearchCard'),
  'JournalSearchCard',
);
const HexCard = onDemand(() => import('./HexCard'), 'HexCard', 'soon');
const NewTown = onDemand(() => import('../town/NewTown'), 'NewTown', 'soon');
const NewUnit = onDemand(() => import('../unit/NewUnit'), 'NewUnit', 'soon');
const RunEndedCard = onDemand(() => import('../time/RunEndedCard'), 'RunEndedCard', 'soon');
const StackCard = onDemand(() => import('../unit/StackCard'), 'StackCard', 'soon');
const TurnCard = onDemand(() => import('../turn/TurnCard'), 'TurnCard');
const UnitCard = onDemand(() => import('../unit/UnitCard'), 'UnitCard', 'soon');
const EditorCard = onDemand(() => import('../editor/EditorCard'), 'EditorCard');
const PartyCard = onDemand(() => import('../party/PartyCard'), 'PartyCard', 'soon');
const PlansCard = onDemand(() => import('../unit/PlansCard'), 'PlansCard', 'soon');
const ViewCard = onDemand(() => import('../fog/ViewCard'), 'ViewCard', 'soon');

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
    case 'former-unit': {
      // An undo may have brought it back.
      const unit = campaign.units.find(({ id }) => id === selection.code);
      return unit ? null : <FormerUnitCard key={selection.code} code={selection.code} />;
    }
    case 'journal-search':
      return <JournalSearchCard key={selection.query} query={selection.query} />;
    case 'campaign':
      return <CampaignCard />;
    case 'editor':
      return <EditorCard />;
    case 'advance':
      return <AdvanceCard />;
    case 'run-ended':
      return <RunEndedCard {...selection} />;
    case 'brief':
      return (
        <WithWholeHistory>
          <BriefCard />
        </WithWholeHistory>
      );
    case 'turn':
      return hasPlayers(campaign) ? <TurnCard /> : null;
    case 'party':
      return campaign.party && <PartyCard party={campaign.party} />;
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
  const campaign = useAppStore((state) => state.campaign);
  const selection = useAppStore((state) => state.selection);
  const showsAnotherDay = useAppStore(isPreviewing);
  const [viewer, view] = [useAppStore(activeViewer), useAppStore(displayedView)];
  return (
    <aside
      className={styles.inspector}
      data-wide={(selection.kind === 'battle' || selection.kind === 'brief') && !view}
      aria-label="Inspector"
      inert={showsAnotherDay}
    >
      <Suspense fallback={<div data-loading-card />}>
        {viewer && view && selection.kind !== 'advance' ? (
          <ViewCard {...{ viewer, view }} />
        ) : (
          (cardFor(campaign, selection) ?? <Overview />)
        )}
      </Suspense>
    </aside>
  );
}
