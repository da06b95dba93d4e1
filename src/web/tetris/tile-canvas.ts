import { makeTiles } from './tiles.ts';

/** A canvas that is so many tiles across and down. */
export class TileCanvas {
  private readonly pen: CanvasRenderingContext2D;
  private tiles: ImageBitmap | undefined;
  private look = '';

  constructor(
    private readonly canvas: HTMLCanvasElement,
    readonly columns: number,
    readonly rows: number,
  ) {
    this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  /** Gives each tile a whole number of the screen's pixels. Tells whether that has wiped the canvas. */
  fit(hasPatterns: boolean): boolean {
    const size = Math.max(1, Math.round((this.canvas.clientWidth * devicePixelRatio) / this.columns));
    if (this.look === `${size} ${hasPatterns}`) return false;
    this.look = `${size} ${hasPatterns}`;
    Object.assign(this.canvas, { width: size * this.columns, height: size * this.rows });
    this.tiles?.close();
    this.tiles = makeTiles(size, hasPatterns);
    return true;
  }

  clear(column: number, row: number, columns: number, rows: number): void {
    const size = this.tiles?.height ?? 0;
    this.pen.clearRect(column * size, row * size, columns * size, rows * size);
  }

  /** It may lie between the columns and rows. */
  draw(tile: number, column: number, row: number): void {
    if (!this.tiles) return;
    const size = this.tiles.height;
    this.pen.drawImage(
      this.tiles,
      tile * size,
      0,
      size,
      size,
      Math.round(column * size),
      Math.round(row * size),
      size,
      size,
    );
  }
}
