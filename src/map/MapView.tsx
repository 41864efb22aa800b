import type Konva from 'konva';
import { lazy, Suspense, useEffect, useMemo, useRef } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { Layer, Stage } from 'react-konva/es/ReactKonvaCore';
import {
  activeLookBack,
  activeSendTool,
  activeTool,
  displayedView,
  isEditing,
  previewDrop,
  resizeViewport,
  useAppStore,
  useCamera,
  useLoadedFonts,
  usePreferences,
  useSymbols,
} from '../store';
import type { AppState, DropPreview } from '../store';
import { AimCard, Beacon, Readout } from './Callouts';
import { DraggedCounters } from './counters/DraggedCounters';
import { Counters } from './counters/Counters';
import { FanPainting } from './counters/FanPainting';
import { PartyMarker } from './counters/PartyMarker';
import { GroundPainting } from './ground/GroundPainting';
import { onMapKey } from './keyboard';
import styles from './MapView.module.css';
import { Aiming, ReachableArea } from './marks/Aiming';
import { Clashes, Couriers, MarksUnderCounters } from './marks/Marks';
import { PartyMarks } from './marks/PartyMarks';
import { TownNames } from './marks/TownNames';
import { listenToPointers } from './pointer/listen';
import { POINTER_LAYER } from './repaint-queue';
import { ViewPainting } from './ViewPainting';
import { followCamera } from './canvas';

// These stay out of the first load.
const EditorPreview = lazy(async () => ({
  default: (await import('./marks/EditorPreview')).EditorPreview,
}));
const TownHolders = lazy(async () => ({
  default: (await import('./marks/EditorPreview')).TownHolders,
}));
const PlanRoutes = lazy(async () => ({ default: (await import('./marks/Plans')).PlanRoutes }));
const PlanLabels = lazy(async () => ({ default: (await import('./marks/Plans')).PlanLabels }));
const Trail = lazy(async () => ({ default: (await import('./marks/Trail')).Trail }));

function Only({
  when,
  children,
}: {
  when: (state: AppState) => unknown;
  children: ReactNode;
}): ReactNode {
  return useAppStore((state) => !!when(state)) && <Suspense>{children}</Suspense>;
}

function isDraftingPlans({ selection }: AppState): boolean {
  return selection.kind === 'plans';
}

function useDropPreview(): DropPreview | null {
  const campaign = useAppStore((state) => state.campaign);
  const settingUp = useAppStore((state) => state.settingUp);
  const tool = useAppStore(activeSendTool);
  const cursor = useAppStore((state) => activeSendTool(state) && state.cursor);
  return useMemo(
    () => tool && cursor && previewDrop({ campaign, settingUp }, tool, cursor),
    [campaign, settingUp, tool, cursor],
  );
}

/** Only this component subscribes to the camera, so a pan does not re-render its children. */
function CameraStage({ children }: { children: ReactNode }): ReactElement {
  const { x, y, scale } = useCamera();
  const stage = useRef<Konva.Stage>(null);
  useEffect(() => (stage.current ? followCamera(stage.current) : undefined), []);

  // A canvas does not redraw by itself when a font or a symbol loads, or a preference changes.
  useEffect(() => useSymbols.subscribe(() => stage.current?.batchDraw()), []);
  useEffect(() => useLoadedFonts.subscribe(() => stage.current?.batchDraw()), []);
  useEffect(() => usePreferences.subscribe(() => stage.current?.batchDraw()), []);

  return (
    <div data-camera={`${x} ${y} ${scale}`}>
      {useMemo(
        () => (
          <Stage ref={stage} className={styles.canvas} listening={false}>
            {children}
          </Stage>
        ),
        [children],
      )}
    </div>
  );
}

// The layers that never depend on the pointer. No layer listens for events: `targetAt` does the hit
// testing.
const STATIC_LAYERS = (
  <>
    <Layer listening={false}>
      <GroundPainting />
    </Layer>
    <Layer listening={false}>
      <Only when={isEditing}>
        <TownHolders />
      </Only>
      <ReachableArea />
      <PartyMarks />
      <MarksUnderCounters />
      <Only when={isDraftingPlans}>
        <PlanRoutes />
      </Only>
      <Only when={activeLookBack}>
        <Trail />
      </Only>
      <Counters />
      <TownNames />
      <Only when={isDraftingPlans}>
        <PlanLabels />
      </Only>
      <Couriers />
      <Clashes />
      <FanPainting />
    </Layer>
  </>
);

export function MapView(): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const tool = useAppStore(activeTool);
  const editing = useAppStore(isEditing);
  const drop = useDropPreview();
  const view = useAppStore(displayedView);

  useEffect(() => {
    const map = element.current;
    if (!map) return undefined;
    const stop = new AbortController();
    const observer = new ResizeObserver(() => resizeViewport(map.clientWidth, map.clientHeight));
    observer.observe(map);
    listenToPointers(map, stop.signal);
    return () => {
      observer.disconnect();
      stop.abort();
    };
  }, []);

  // Focus the map when a tool is chosen by a button or a key, so that the arrow keys steer the
  // tool.
  useEffect(() => {
    if (tool.name !== 'select') element.current?.focus({ preventScroll: true });
  }, [tool.name]);

  return (
    <div
      ref={element}
      className={styles.map}
      data-tool={'dragging' in tool && tool.dragging ? 'drag' : editing ? 'edit' : tool.name}
      role="application"
      aria-label="Map"
      aria-description="Arrow keys move the cursor, and Enter selects."
      tabIndex={0}
      onKeyDown={onMapKey}
    >
      <CameraStage>
        {view ? (
          // The key keeps one side's picture from staying on screen while another's is painted.
          <Layer key={`view ${view.viewer.name}`} listening={false}>
            <ViewPainting view={view} />
          </Layer>
        ) : (
          <>
            {STATIC_LAYERS}
            <Layer name={POINTER_LAYER} listening={false}>
              <PartyMarker />
              <Only when={isEditing}>
                <EditorPreview />
              </Only>
              <Aiming drop={drop} />
            </Layer>
          </>
        )}
      </CameraStage>
      <DraggedCounters />
      <Beacon />
      {drop && <AimCard drop={drop} />}
      <Readout />
    </div>
  );
}
