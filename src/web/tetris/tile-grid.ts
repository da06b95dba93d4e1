import { makeTiles } from './tiles.ts';

export const EMPTY = -1;

/** A canvas of tiles, which draws only those that have changed. */
export class TileGrid {
  private readonly pen: CanvasRenderingContext2D;
  private readonly shown: Int8Array;
  private tiles: ImageBitmap | undefined;
  private look = '';

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly columns: number,
    private readonly rows: number,
  ) {
    this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.shown = new Int8Array(columns * rows);
  }

  /** Gives each tile a whole number of the screen's pixels. */
  fit(hasPatterns: boolean): void {
    const size = Math.max(1, Math.round((this.canvas.clientWidth * devicePixelRatio) / this.columns));
    if (this.look === `${size} ${hasPatterns}`) return;
    this.look = `${size} ${hasPatterns}`;
    Object.assign(this.canvas, { width: size * this.columns, height: size * this.rows });
    this.tiles?.close();
    this.tiles = makeTiles(size, hasPatterns);
    this.shown.fill(EMPTY);
  }

  /** A tile for each place, from the top left. */
  show(wanted: Int8Array): void {
    const { pen, shown, tiles, columns } = this;
    if (!tiles) return;
    const size = tiles.height;
    for (const [place, tile] of wanted.entries()) {
      if (tile === shown[place]) continue;
      const [x, y] = [(place % columns) * size, Math.floor(place / columns) * size];
      if (shown[place] !== EMPTY) pen.clearRect(x, y, size, size);
      if (tile !== EMPTY) pen.drawImage(tiles, tile * size, 0, size, size, x, y, size, size);
    }
    shown.set(wanted);
  }
}
