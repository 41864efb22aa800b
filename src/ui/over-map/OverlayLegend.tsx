import type { ReactElement } from 'react';
import { useAppStore, visibleOverlay } from '../../store';
import styles from './OverlayLegend.module.css';

const LEGENDS = {
  supply:
    'Green: roads and railways that the faction’s towns feed along. ✕: where a unit or town blocks them. Bars: men fed / men supported.',
  winter:
    'Bars: men in the town now / men it feeds in winter. Figures: the room in a camp. Green towns have room; red hexes are over.',
};

export function OverlayLegend(): ReactElement | null {
  const kind = useAppStore((state) => visibleOverlay(state)?.kind);
  return kind ? <p className={styles.key}>{LEGENDS[kind]}</p> : null;
}
