/**
 * Runs in the page. Paints a stretched scan whose hex [col, row] has its centre at
 * 150 + 0.75 × col × hexWidth and 120 + (row + ½ in odd columns) × hexHeight, with a red spot in hex [4, 3].
 */
export async function paintScan({ width, height, hexWidth, hexHeight, type }) {
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d');
  const centre = (col, row) => [
    150 + 0.75 * col * hexWidth,
    120 + (row + (col % 2) / 2) * hexHeight,
  ];
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  for (let col = 0; centre(col, 0)[0] < width - hexWidth; col++) {
    for (let row = 0; centre(0, row)[1] < height - hexHeight; row++) {
      const [x, y] = centre(col, row);
      pen.beginPath();
      for (const [across, down] of [
        [-2, 0],
        [-1, -2],
        [1, -2],
        [2, 0],
        [1, 2],
        [-1, 2],
      ])
        pen.lineTo(x + (across * hexWidth) / 4, y + (down * hexHeight) / 4);
      pen.closePath();
      pen.stroke();
    }
  }
  pen.fillStyle = '#f00';
  pen.fillRect(
    centre(4, 3)[0] - hexWidth / 8,
    centre(4, 3)[1] - hexHeight / 8,
    hexWidth / 4,
    hexHeight / 4,
  );
  const bytes = new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}
