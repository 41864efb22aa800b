import { lazy, Suspense } from 'react';
import type { ReactElement } from 'react';
import { capitalize, contactName, namesOf } from '../text';
import { centreOf, HEX_RADIUS, sameHex } from '../hex';
import type { Hex, Point } from '../hex';
import { distanceText, groundOf, isUnseen, townAt, villageAt } from '../rules';
import type { Town } from '../rules';
import {
  activeSendTool,
  displayedCampaign,
  displayedMap,
  displayedView,
  endFlash,
  toScreen,
  useAppStore,
  usePreferences,
  useCamera,
} from '../store';
import type { DropPreview } from '../store';
import styles from './Callouts.module.css';

// Text over the map is HTML rather than canvas, so that a screen reader can read it.

const OnEarth = lazy(() => import('./HexCoordinates'));

/** The approximate maximum size of `AimCard`, in screen pixels. */
const AIM_CARD_SIZE = { width: 290, height: 80 };

function useScreenPosition(hex: Hex | null | undefined): (Point & { radius: number }) | null {
  const camera = useCamera();
  const grid = useAppStore((state) => groundOf(displayedMap(state)).grid);
  return hex
    ? { ...toScreen(camera, centreOf(grid, hex)), radius: HEX_RADIUS * camera.scale }
    : null;
}

/**
 * Says what dropping the counters here would do. It is placed away from the route, so as not to
 * hide it.
 */
export function AimCard({ drop }: { drop: DropPreview }): ReactElement | null {
  const at = useScreenPosition(useAppStore((state) => state.cursor));
  const from = useScreenPosition(drop.route.at(-2));
  const width = useCamera((camera) => camera.width);
  const dragging = useAppStore((state) => !!activeSendTool(state)?.dragging);
  if (!at) return null;
  const below =
    at.y - at.radius < AIM_CARD_SIZE.height || (from !== null && from.y < at.y - at.radius);
  const sidewaysShift = Math.sign(at.x - (from?.x ?? at.x)) * (AIM_CARD_SIZE.width / 4);
  const left = Math.max(
    AIM_CARD_SIZE.width / 2,
    Math.min(width - AIM_CARD_SIZE.width / 2, at.x + sidewaysShift),
  );
  const clearance = Math.max(at.radius, 36);
  return (
    <div
      className={styles.aim}
      data-intent={drop.intent}
      data-testid="drop"
      role="status"
      style={{
        left,
        top: at.y + (below ? clearance : -clearance),
        translate: `-50% ${below ? 0 : '-100%'}`,
      }}
    >
      <strong>{drop.title}</strong>
      {drop.detail && <span>{drop.detail}</span>}
      {drop.supply && (
        <span className={drop.supply.fed ? styles.fed : styles.cut}>{drop.supply.headline}</span>
      )}
      {dragging && drop.intent === 'march' && <small>Space adds a waypoint here</small>}
    </div>
  );
}

/** An animated ring that points out a hex after the GM jumps to it from a list or the journal. */
export function Beacon(): ReactElement | null {
  const flash = useCamera((camera) => camera.flash);
  const at = useScreenPosition(flash?.at);
  if (!at) return null;
  return (
    <div
      key={String(flash?.at)}
      className={styles.flash}
      style={{ left: at.x, top: at.y, width: 2 * Math.max(at.radius, 18) }}
      onAnimationEnd={() => endFlash()}
    />
  );
}

/** A status line that describes the hex under the cursor. */
export function Readout(): ReactElement {
  const view = useAppStore(displayedView);
  const campaign = useAppStore((state) => view ?? displayedCampaign(state));
  const cursor = useAppStore((state) => state.cursor);
  const figure = usePreferences((preferences) => preferences.figure);
  const ground = groundOf(campaign.map);
  const named = [
    ...campaign.units,
    ...(view?.contacts ?? []).map((contact) => ({ ...contact, name: contactName(contact) })),
  ];
  const parts = cursor
    ? [
        ground.number(cursor),
        townAt<Pick<Town, 'name' | 'at'>>(campaign, cursor)?.name ??
          (view && isUnseen(view, cursor) ? 'Unseen' : capitalize(ground.terrain(cursor))),
        !townAt<Pick<Town, 'at'>>(campaign, cursor) && villageAt(campaign.map, cursor)?.name,
        namesOf(named.filter(({ at }) => sameHex(at, cursor))),
      ]
    : [
        `1 hex = ${distanceText(campaign, campaign.map.km)}`,
        campaign.units.length > 0 && `Counters: ${figure}`,
      ];
  return (
    <p className={styles.readout} aria-live="polite" data-testid="readout">
      {parts.filter(Boolean).join(' · ')}
      <Suspense>
        {cursor && campaign.map.globe && <OnEarth map={campaign.map} hex={cursor} />}
      </Suspense>
    </p>
  );
}
