import { fileNameOf } from '../../files';
import type { Box } from '../../hex';
import { download } from '../../storage';
import type { Sheet, SheetPainter } from '../../store';
import './print.css';

export type Printout = Omit<Sheet, 'density'>;

/** What every browser's canvas can hold. */
const MOST = { side: 8000, pixels: 30e6 };
/** The longer side of a map, at the scale at which its lettering suits one page. */
const PAGE = 1300;

function mostPixelsEach({ width, height }: Box): number {
  return Math.min(MOST.side / Math.max(width, height), Math.sqrt(MOST.pixels / (width * height)));
}

export function scaleFor(view: Box, forOnePage: boolean): number {
  return Math.min(
    forOnePage ? Math.min(1.5, PAGE / Math.max(view.width, view.height)) : 1,
    mostPixelsEach(view),
  );
}

function pngOf(paint: SheetPainter, printout: Printout): Promise<{ png: Blob; wide: boolean }> {
  const canvas = document.createElement('canvas');
  paint(canvas, {
    ...printout,
    density: Math.min(printout.scale < 1 ? 3 : 2, mostPixelsEach(printout.view) / printout.scale),
  });
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) =>
      png
        ? resolve({ png, wide: canvas.width > canvas.height })
        : reject(new Error('The browser cannot make a picture so large. Take a smaller part.')),
    ),
  );
}

export async function savePng(paint: SheetPainter, printout: Printout): Promise<void> {
  download(fileNameOf(printout.scene, 'png'), (await pngOf(paint, printout)).png, 'image/png');
}

/** The page holds nothing but the sheet while it prints. */
export async function printSheet(paint: SheetPainter, printout: Printout): Promise<void> {
  const { png, wide } = await pngOf(paint, printout);
  const image = Object.assign(new Image(), {
    src: URL.createObjectURL(png),
    alt: printout.scene.name,
    id: 'printed',
  });
  image.dataset.wide = String(wide);
  await image.decode();
  document.getElementById('printed')?.remove();
  document.body.append(image);
  addEventListener(
    'afterprint',
    () => {
      image.remove();
      URL.revokeObjectURL(image.src);
    },
    { once: true },
  );
  print();
}
