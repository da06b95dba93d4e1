import { download } from '../ui/download.ts';
import { standaloneSvg } from '../ui/standalone-svg.ts';

const PIXELS = 1200;
const WOOD = '#ecc683';

/** The board as it is shown, without the engine's marks, as a PNG. */
export async function savePicture(drawing: SVGSVGElement, name: string): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([standaloneSvg(drawing, WOOD)], { type: 'image/svg+xml' }));
  try {
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
    canvas.getContext('2d')?.drawImage(image, 0, 0, PIXELS, PIXELS);
    canvas.toBlob((png) => png && download(name, png));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
