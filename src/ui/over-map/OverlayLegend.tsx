import type { ReactElement } from 'react';
import { men, namesOf } from '../../text';
import { menToFeed } from '../../rules';
import { useAppStore, useLookAhead, visibleOverlay, winterGuests } from '../../store';
import styles from './OverlayLegend.module.css';

const SUPPLY_LEGEND =
  'Green: roads and railways that the faction’s towns feed along. ✕: where a unit or town blocks them. Bars: men fed / men supported.';

function WinterLegend(): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const selection = useAppStore((state) => state.selection);
  const nights = useLookAhead(({ ahead }) => ahead?.winter.length);
  const failure = useLookAhead((state) => state.failure);
  const { faction, units } = winterGuests(campaign, selection);
  const guests =
    units.length > 0
      ? `${namesOf(units)} (${men(menToFeed(units))})`
      : (campaign.factions.find(({ id }) => id === faction)?.name ?? 'nobody');
  if (nights === undefined) return <>{failure ?? 'Looking ahead…'}</>;
  if (nights === 0) return <>There is no winter to come.</>;
  return (
    <>
      <strong>Winter quarters for {guests}</strong>, if all others stay where their marches end.
      Green towns have room; red hexes are over. Figures: room for men who encamp. Bars: other men
      fed / men supported.
    </>
  );
}

export function OverlayLegend(): ReactElement | null {
  const kind = useAppStore((state) => visibleOverlay(state)?.kind);
  if (!kind) return null;
  return <p className={styles.key}>{kind === 'winter' ? <WinterLegend /> : SUPPLY_LEGEND}</p>;
}
