import { SceneCanvas } from 'konva/lib/Canvas';
import type { Layer } from 'konva/lib/Layer';
import type { Pen } from './pen';

/** The name of a layer that follows the pointer. It has little on it, and never waits its turn. */
export const POINTER_LAYER = 'pointer';

/** Once a frame has painted for this long, it leaves the other nodes to the next. */
const FRAME_BUDGET_MS = 20;
/** Nodes that are quicker than this are rasterized together. */
const BATCH_MS = 2;

/**
 * Repaints layers without freezing the page. A large map takes many frames' time, so a layer is
 * painted node by node on a spare canvas, and is shown when it is complete.
 */
export class RepaintQueue {
  private readonly waiting = new Set<Layer>();
  private readonly spare = new SceneCanvas({ width: 0, height: 0 });
  private readonly pixel = new SceneCanvas({ width: 1, height: 1 }).getContext();
  private underWay: Iterator<void> | undefined;
  private frame = 0;

  /** `prepare` is called just before each repaint of a layer. */
  constructor(private readonly prepare: (layer: Layer) => void) {}

  /** Konva calls `batchDraw` whenever a node changes, and would paint the layer in one go. */
  takeOver(layer: Layer): void {
    layer.batchDraw = () => {
      this.add(layer);
      return layer;
    };
  }

  add(layer: Layer): void {
    this.waiting.add(layer);
    this.frame ||= requestAnimationFrame(() => this.paintFrame());
  }

  clear(): void {
    this.waiting.clear();
    this.underWay = undefined;
  }

  private paintFrame(): void {
    const deadline = performance.now() + FRAME_BUDGET_MS;
    try {
      for (const layer of this.waiting)
        if (layer.hasName(POINTER_LAYER) && this.dequeue(layer)) layer.draw();
      do {
        const [next] = this.waiting;
        this.underWay ??= next && this.repaint(next);
        if (this.underWay?.next().done) this.underWay = undefined;
      } while (this.hasWork() && performance.now() < deadline);
    } finally {
      this.frame = this.hasWork() ? requestAnimationFrame(() => this.paintFrame()) : 0;
    }
  }

  private hasWork(): boolean {
    return this.underWay !== undefined || this.waiting.size > 0;
  }

  /** Readies a layer to be painted. False if it has left the stage. */
  private dequeue(layer: Layer): boolean {
    // This comes first, because it may change the layer and so queue it again.
    this.prepare(layer);
    this.waiting.delete(layer);
    return !!layer.getStage();
  }

  /** A layer that changes meanwhile is finished first, so that constant change still shows. */
  private *repaint(layer: Layer): Generator<void> {
    if (!this.dequeue(layer)) return;
    const { spare } = this;
    const canvas = layer.getCanvas();
    if (spare.getPixelRatio() !== canvas.getPixelRatio())
      spare.setPixelRatio(canvas.getPixelRatio());
    spare.setSizeIfChanged(layer.width(), layer.height());
    spare.getContext().clear();

    let batchBegan = performance.now();
    // A copy, since a node that comes or goes between frames would shift the others out of turn.
    for (const node of [...layer.children]) {
      if (node.getParent()) node.drawScene(spare);
      if (performance.now() - batchBegan < BATCH_MS) continue;
      this.rasterize();
      yield;
      if (!layer.getStage()) return;
      batchBegan = performance.now();
    }
    copy(spare._canvas, canvas.getContext()._context);
    layer.fire('draw');
  }

  /**
   * A browser only records what is drawn on a canvas until its pixels are needed. Needing them now
   * makes that work count against this frame, instead of all falling on the last.
   */
  private rasterize(): void {
    this.pixel.drawImage(this.spare._canvas, 0, 0);
    this.pixel.clear();
  }
}

function copy(from: HTMLCanvasElement, to: Pen): void {
  if (from.width === 0 || from.height === 0) return;
  to.save();
  to.resetTransform();
  to.clearRect(0, 0, from.width, from.height);
  to.drawImage(from, 0, 0);
  to.restore();
}
