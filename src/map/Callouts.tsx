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

// Text over the map is HTML, so that a screen reader can read it.

const OnEarth = lazy(() => import('./OnEarth'));

/** About the most room that the aim's card needs. */
const CARD = { width: 290, height: 80 };

function useOnScreen(hex: Hex | null | undefined): (Point & { radius: number }) | null {
  const camera = useCamera();
  const grid = useAppStore((table) => groundOf(mapOnShow(table)).grid);
  return hex
    ? { ...toScreen(camera, centreOf(grid, hex)), radius: HEX_RADIUS * camera.scale }
    : null;
}

/** What a drop here would do. It stands on the far side from the route, where there is room. */
export function AimCard({ aim }: { aim: Aim }): ReactElement | null {
  const at = useOnScreen(useAppStore((table) => table.cursor));
  const from = useOnScreen(aim.route.at(-2));
  const width = useCamera((camera) => camera.width);
  const dragging = useAppStore(({ tool }) => tool.name === 'send' && tool.dragging);
  if (!at) return null;
  const below = at.y - at.radius < CARD.height || (from !== null && from.y < at.y - at.radius);
  const away = Math.sign(at.x - (from?.x ?? at.x)) * (CARD.width / 4);
  const left = Math.max(CARD.width / 2, Math.min(width - CARD.width / 2, at.x + away));
  const clear = Math.max(at.radius, 36);
  return (
    <div
      className={styles.aim}
      data-intent={aim.intent}
      data-testid="aim"
      role="status"
      style={{
        left,
        top: at.y + (below ? clear : -clear),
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

/** A ring that closes on the hex that a list or the journal has led to. */
export function Beacon(): ReactElement | null {
  const beacon = useCamera((camera) => camera.beacon);
  const at = useOnScreen(beacon?.at);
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

/** What is in the hex under the cursor. */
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
