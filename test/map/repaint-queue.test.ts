import { afterEach, expect, test, vi } from 'vitest';
import { RepaintQueue } from '../../src/map/repaint-queue';

// Node has no canvas, and only the order of painting matters here.
vi.mock('konva/lib/Canvas', () => ({
  SceneCanvas: class {
    _canvas = { width: 0, height: 0 };
    getContext = () => ({ clear() {}, drawImage() {} });
    getPixelRatio = () => 1;
    setSizeIfChanged() {}
  },
}));

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('a slow layer is painted over several frames, and a node that leaves displaces no other', () => {
  const [frames, painted, shown] = [[], [], vi.fn()];
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  vi.stubGlobal('requestAnimationFrame', (paint) => frames.push(paint));
  const layer = {
    children: ['a', 'b', 'c'].map((name) => ({
      getParent: () => layer,
      drawScene: () => {
        painted.push(name);
        clock += 100;
      },
    })),
    hasName: () => false,
    getStage: () => ({}),
    getCanvas: () => ({ getPixelRatio: () => 1, getContext: () => ({}) }),
    width: () => 1,
    height: () => 1,
    fire: shown,
  };

  new RepaintQueue(() => {}).add(layer);
  frames.shift()();
  expect(painted).toEqual(['a']);
  expect(shown).not.toHaveBeenCalled();

  layer.children.shift();
  while (frames.length > 0) frames.shift()();
  expect(painted).toEqual(['a', 'b', 'c']);
  expect(shown).toHaveBeenCalledOnce();
});
