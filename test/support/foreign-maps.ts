import { gzipSync } from 'node:zlib';

export const utf16be = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16();

/** A Worldographer map of 3 × 2 hexes, as its XML. Each <tilerow> is a column. */
export function worldographerXml({ of2025 = false, orientation = 'COLUMNS', more = '' } = {}) {
  const set = of2025 ? 'Classic/' : '';
  const column = (...indexes) =>
    `<tilerow>\n${indexes.map((index) => `${index}\t1000\t0\t0\t0\tZ`).join('\n')}\n</tilerow>`;
  return `<?xml version='${of2025 ? '1.1' : '1.0'}' encoding='utf-16'?>
<map type="WORLD" ${of2025 ? 'release="2025" version="2.06"' : 'version="1.77"'} hexOrientation="${orientation}" mapProjection="FLAT">
<gridandnumbering numberFirstCol="0" numberFirstRow="0" numberOrder="COL_ROW" numberSeparator="."/>
<terrainmap>${set}Water Sea\t0\tBlank\t1\t${set}Hills Forest Mixed\t2\t${set}Flat Marsh\t3\t${set}Flat Desert Coastal\t4\t${set}Mountain Volcano\t5</terrainmap>
<tiles viewLevel="WORLD" tilesWide="3" tilesHigh="2">
${[column(0, 2), column(1, 3), column(4, 5)].join('\n')}
</tiles>
${more}
</map>`;
}

export const worldographer = (options) => gzipSync(utf16be(worldographerXml(options)));

/** A Tiled map of 3 × 2 hexes, as its JSON. */
export function tiledJson(layer = { data: [1, 2, 3, 3, 2, 1] }, rest = {}) {
  const tiles = ['plain', 'forest', 'sea'].map((type, id) => ({ id, type }));
  return JSON.stringify({
    ...{
      type: 'map',
      orientation: 'hexagonal',
      width: 3,
      height: 2,
      tilewidth: 34,
      tileheight: 40,
    },
    ...{
      hexsidelength: 20,
      staggeraxis: 'y',
      staggerindex: 'odd',
      tilesets: [{ firstgid: 1, tiles }],
    },
    layers: [{ type: 'tilelayer', name: 'Ground', ...layer }],
    ...rest,
  });
}
