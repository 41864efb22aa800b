export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds from one frame to the next, while the map is dragged to and fro. */
export async function frameTime(table) {
  const { x, y, width, height } = await table.map.boundingBox();
  await table.page.mouse.move(x + width / 2, y + height / 2);
  await table.page.mouse.down({ button: 'right' });
  const frames = await table.map.evaluate(
    async (map, [clientX, clientY]) => {
      const times = [];
      for (let frame = 0; frame < 60; frame++) {
        map.dispatchEvent(
          new PointerEvent('pointermove', {
            pointerId: 1,
            clientX: clientX + 60 * Math.sin(frame / 4),
            clientY,
          }),
        );
        times.push(await new Promise(requestAnimationFrame));
      }
      return times.slice(1).map((time, index) => time - times[index]);
    },
    [x + width / 2, y + height / 2],
  );
  await table.page.mouse.up({ button: 'right' });
  // Frames come at fixed steps, so only a mean shows a small difference.
  return Math.round(frames.reduce((a, b) => a + b) / frames.length);
}
