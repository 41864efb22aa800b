import { expect, test } from 'vitest';
import { centreOf } from '../../src/hex';
import { toScreen, useAppStore, useCamera } from '../../src/store';
import { displayedGrid, TOOLBAR_HEIGHT } from '../../src/store/camera/camera';
import { fitHexes, keepInView } from '../../src/store/camera/framing';
import { campaign } from '../support/campaigns';

const [WIDTH, HEIGHT] = [900, 600];
const HALF_A_COUNTER = 24;

function look(camera) {
  const small = campaign();
  const map = { ...small.map, rows: Array(200).fill(small.map.rows[0][0].repeat(200)) };
  useAppStore.setState({ campaign: { ...small, map } });
  useCamera.setState({ width: WIDTH, height: HEIGHT, ...camera });
}

/** How far a hex is from the toolbar or the nearest edge, in screen pixels. */
function clearance(hex) {
  const { x, y } = toScreen(useCamera.getState(), centreOf(displayedGrid(), hex));
  return Math.min(x, WIDTH - x, y - TOOLBAR_HEIGHT, HEIGHT - y);
}

test.each([
  ['a short way', [10, 10], [12, 22]],
  ['a long way south', [100, 10], [100, 190]],
  ['a long way east', [5, 100], [195, 100]],
])('the ends of %s are fitted clear of the toolbar and the edges', (_, from, to) => {
  look({ x: 0, y: 0, scale: 1 });
  fitHexes([from, to]);
  expect(Math.min(clearance(from), clearance(to))).toBeGreaterThan(HALF_A_COUNTER);
});

test('a hex under the toolbar is not in view', () => {
  look({ x: 400, y: 30, scale: 0.2 });
  keepInView([0, 0]);
  expect(clearance([0, 0])).toBeGreaterThan(HALF_A_COUNTER);
});
