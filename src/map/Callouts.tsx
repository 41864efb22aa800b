import { lazy, Suspense } from 'react';
import type { ReactElement } from 'react';
import { capital, contactName, namesOf } from '../text';
import { centreOf, HEX_RADIUS, sameHex } from '../hex';
import type { Hex, Point } from '../hex';
import { groundOf, townAt } from '../rules';
import type { Town } from '../rules';
import { mapOnShow, onView, toScreen, useAppStore, useCamera, viewOnShow } from '../store';
import type { Aim } from '../store';
import styles from './Callouts.module.css';

// Text over the map is HTML rather than canvas, so that a screen reader can read it.

const OnEarth = lazy(() => import('./OnEarth'));

/** The approximate maximum size of `AimCard`, in screen pixels. */
const AIM_CARD_SIZE = { width: 290, height: 80 };

function useScreenPosition(hex: Hex | null | undefined): (Point & { radius: number }) | null {
  const camera = useCamera();
  const grid = useAppStore((table) => groundOf(mapOnShow(table)).grid);
  return hex
    ? { ...toScreen(camera, centreOf(grid, hex)), radius: HEX_RADIUS * camera.scale }
    : null;
}

/**
 * Says what dropping the counters here would do. It is placed away from the route, so as not to
 * hide it.
 */
export function AimCard({ aim }: { aim: Aim }): ReactElement | null {
  const at = useScreenPosition(useAppStore((table) => table.cursor));
  const from = useScreenPosition(aim.route.at(-2));
  const width = useCamera((camera) => camera.width);
  const dragging = useAppStore(({ tool }) => tool.name === 'send' && tool.dragging);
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
      data-intent={aim.intent}
      data-testid="aim"
      role="status"
      style={{
        left,
        top: at.y + (below ? clearance : -clearance),
        translate: `-50% ${below ? 0 : '-100%'}`,
      }}
    >
      <strong>{aim.title}</strong>
      {aim.detail && <span>{aim.detail}</span>}
      {aim.supply && (
        <span className={aim.supply.fed ? styles.fed : styles.cut}>{aim.supply.headline}</span>
      )}
      {dragging && aim.intent === 'march' && <small>Space adds a waypoint here</small>}
    </div>
  );
}

/** An animated ring that points out a hex after the GM jumps to it from a list or the journal. */
export function Beacon(): ReactElement | null {
  const beacon = useCamera((camera) => camera.beacon);
  const at = useScreenPosition(beacon?.at);
  if (!at) return null;
  return (
    <div
      key={String(beacon?.at)}
      className={styles.beacon}
      style={{ left: at.x, top: at.y, width: 2 * Math.max(at.radius, 18) }}
      onAnimationEnd={() => useCamera.setState({ beacon: null })}
    />
  );
}

/** A status line that describes the hex under the cursor. */
export function Readout(): ReactElement {
  const view = useAppStore(viewOnShow);
  const campaign = useAppStore((table) => view ?? onView(table));
  const cursor = useAppStore((table) => table.cursor);
  const ground = groundOf(campaign.map);
  const named = [
    ...campaign.units,
    ...(view?.contacts ?? []).map((contact) => ({ ...contact, name: contactName(contact) })),
  ];
  const parts = cursor
    ? [
        ground.number(cursor),
        townAt<Pick<Town, 'name' | 'at'>>(campaign, cursor)?.name ??
          capital(ground.terrain(cursor)),
        namesOf(named.filter(({ at }) => sameHex(at, cursor))),
      ]
    : [`1 hex = ${campaign.map.km} km`];
  return (
    <p className={styles.readout} aria-live="polite" data-testid="readout">
      {parts.filter(Boolean).join(' · ')}
      <Suspense>
        {cursor && campaign.map.globe && <OnEarth map={campaign.map} hex={cursor} />}
      </Suspense>
    </p>
  );
}
