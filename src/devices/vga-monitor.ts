/** How the pins lie in a word: both syncs, then four bits each of red, green and blue. */
const HSYNC = 1 << 13;
const VSYNC = 1 << 12;
const SYNCS = HSYNC | VSYNC;
const COLOUR = 0xfff;

export const SCREEN = { width: 640, height: 480 } as const;

/** The one mode that this monitor knows. It counts from the falling edge of each sync. */
const MODE = { lineHz: 31_469, pixelsPerLine: 800, linesPerFrame: 525, firstPixel: 144, firstLine: 35 } as const;
const TOLERANCE = 0.05;

const RGBA = new Uint32Array(
  Uint8Array.from({ length: 4 * (COLOUR + 1) }, (_, index) => {
    const [colour, channel] = [index >> 2, index & 3];
    return channel === 3 ? 255 : 17 * ((colour >> (8 - 4 * channel)) & 0xf);
  }).buffer,
);

/** What the pins did between two times, which are counted in clocks. */
export interface PinChanges {
  readonly start: number;
  readonly end: number;
  /** Pairs: the clocks since `start`, and the pins from then on. */
  readonly records: Uint32Array;
}

const isNear = (measured: number, nominal: number): boolean => Math.abs(measured / nominal - 1) <= TOLERANCE;
const blackScreen = (): Uint32Array<ArrayBuffer> => new Uint32Array(SCREEN.width * SCREEN.height).fill(RGBA[0]);

/** A 640 x 480 monitor. Like a real one it has only the cable: it finds lines and pixels by timing the syncs. */
export class VgaMonitor {
  /** Frames whose visible part has been drawn to the end. */
  frames = 0;
  /** The time between the last two horizontal syncs, and the lines between the last two vertical ones. */
  lineClocks = 0;
  linesPerFrame = 0;

  private finished = blackScreen();
  private drawing = blackScreen();
  private pins = SYNCS;
  private lineStart = Number.NEGATIVE_INFINITY;
  /** Lines since the vertical sync. */
  private line = Number.NEGATIVE_INFINITY;
  /** Visible lines of this frame that came at a rate that the monitor can follow. */
  private goodLines = 0;
  /** The stretch of `drawing` that this line has yet to fill, and where its visible part begins. */
  private next = 0;
  private rowEnd = 0;
  private rowStart = 0;

  constructor(private readonly clockHz: number) {}

  /** The last whole frame, as RGBA. It is overwritten as the next but one is drawn. */
  get picture(): Uint8ClampedArray<ArrayBuffer> {
    return new Uint8ClampedArray(this.finished.buffer);
  }

  receive({ start, end, records }: PinChanges): void {
    for (let at = 0; at < records.length; ) {
      at = this.drawUntilSync(start, records, at);
      if (at < records.length) {
        this.sync(start + records[at], records[at + 1]);
        at += 2;
      }
    }
    this.drawUntilSync(end, Uint32Array.of(0, this.pins), 0);
  }

  /** Draws up to the next record that changes a sync, and returns its place. */
  private drawUntilSync(start: number, records: Uint32Array, from: number): number {
    const { drawing, rowEnd } = this;
    const pixelsPerClock = MODE.pixelsPerLine / this.lineClocks;
    // The half is because a pixel takes the colour that the pins have at its middle.
    const origin = this.rowStart + (start - this.lineStart) * pixelsPerClock - MODE.firstPixel + 0.5;
    let { next, pins } = this;
    let at = from;
    for (; at < records.length; at += 2) {
      if (next < rowEnd) {
        const reached = origin + records[at] * pixelsPerClock;
        const stop = reached < rowEnd ? reached | 0 : rowEnd;
        const colour = RGBA[pins & COLOUR];
        while (next < stop) drawing[next++] = colour;
      }
      if ((records[at + 1] ^ pins) & SYNCS) break;
      pins = records[at + 1];
    }
    if (next > this.next && next === drawing.length && this.goodLines === SCREEN.height) this.finishFrame();
    this.next = next;
    this.pins = pins;
    return at;
  }

  private sync(time: number, pins: number): void {
    const fell = this.pins & ~pins;
    this.pins = pins;
    if (fell & HSYNC) {
      this.lineClocks = time - this.lineStart;
      this.lineStart = time;
      this.startLine(++this.line - MODE.firstLine);
    }
    if (fell & VSYNC) {
      this.linesPerFrame = Math.max(0, this.line);
      this.line = 0;
      this.goodLines = 0;
    }
  }

  private startLine(row: number): void {
    const inRange =
      isNear(this.clockHz / this.lineClocks, MODE.lineHz) &&
      (this.linesPerFrame === 0 || isNear(this.linesPerFrame, MODE.linesPerFrame));
    const isDrawn = inRange && row >= 0 && row < SCREEN.height;
    if (isDrawn) this.goodLines++;
    this.rowStart = isDrawn ? row * SCREEN.width : 0;
    this.rowEnd = isDrawn ? this.rowStart + SCREEN.width : 0;
    this.next = this.rowStart;
  }

  private finishFrame(): void {
    [this.finished, this.drawing] = [this.drawing, this.finished];
    this.frames++;
  }
}
