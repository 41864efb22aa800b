export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** What each gesture does in a frame, some way from the point where it began. */
const GESTURES = {
  pan: (map, frame, [clientX, clientY]) =>
    map.dispatchEvent(
      new PointerEvent('pointermove', {
        pointerId: 1,
        clientX: clientX + 300 * Math.sin(frame / 20),
        clientY: clientY + 100 * Math.sin(frame / 10),
      }),
    ),
  zoom: (map, frame, [clientX, clientY]) =>
    map.dispatchEvent(
      new WheelEvent('wheel', { clientX, clientY, deltaY: frame % 40 < 20 ? -15 : 15 }),
    ),
};
GESTURES.drag = GESTURES.pan;

/** The mean ms from one frame to the next. Frames come at fixed steps, so only a mean shows a small difference. */
export async function frameTime(table, gesture = 'pan', from = null) {
  const { mouse } = table.page;
  const { x, y, width, height } = await table.map.boundingBox();
  const start = from ?? [x + width / 2, y + height / 2];
  const button = { pan: 'right', drag: 'left' }[gesture];
  await mouse.move(...start);
  if (button) await mouse.down({ button });
  const ms = await table.map.evaluate(
    async (map, [source, start]) => {
      const [act, frames] = [new Function(`return ${source}`)(), 120];
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      for (let frame = 0; frame < frames; frame++) {
        act(map, frame, start);
        await new Promise(requestAnimationFrame);
      }
      return (performance.now() - began) / frames;
    },
    [String(GESTURES[gesture]), start],
  );
  if (gesture === 'drag') await table.page.keyboard.press('Escape');
  if (button) await mouse.up({ button });
  return Number(ms.toFixed(1));
}
