import { inAscii } from '../../ascii.ts';
import type { Area, Canvas } from '../../canvas.ts';
import { type Input, key } from '../../input.ts';
import type { Ruler } from '../../ruler.ts';
import type { Style } from '../../style.ts';
import type { Look } from './look.ts';

export interface Button {
  /** The name of its key, such as `f2`, or one character. */
  readonly key: string;
  readonly label: string;
  /** What a click on it means, if not that key. */
  readonly input?: Input;
}

const FRAMES = { single: '┌┐└┘─│', double: '╔╗╚╝═║', ascii: '++++-|' } as const;
const KEY_NAMES: Readonly<Record<string, string>> = { escape: 'Esc', enter: 'Enter' };

export function labelOfKey(name: string): string {
  return KEY_NAMES[name] ?? name.toUpperCase();
}

/** Draws the game's furniture in a look, on a page that is centred in the window. */
export class Painter {
  readonly ruler: Ruler;
  readonly #left: number;
  readonly #top: number;

  constructor(
    readonly canvas: Canvas,
    readonly look: Look,
    readonly width: number,
    readonly height: number,
  ) {
    const { display } = canvas;
    this.ruler = display.ruler;
    this.#left = Math.max(0, (display.width - width) >> 1);
    this.#top = Math.max(0, (display.height - height) >> 1);
    canvas.fill({ x: 0, y: 0, width: display.width, height: display.height }, look.text);
  }

  /** The text as this look spells it, which is what has to be measured. */
  #spell(text: string): string {
    return this.look.isAscii ? inAscii(text) : text;
  }

  /** Returns the column after the text. */
  write(x: number, y: number, text: string, style = this.look.text, width = this.width - x): number {
    const shown = this.ruler.clip(this.#spell(text), width);
    return this.canvas.write(this.#left + x, this.#top + y, shown, style) - this.#left;
  }

  centre(y: number, text: string, style: Style): void {
    this.write(Math.max(0, (this.width - this.ruler.width(this.#spell(text))) >> 1), y, text, style);
  }

  writeRight(end: number, y: number, text: string, style: Style): void {
    this.write(end - this.ruler.width(this.#spell(text)), y, text, style);
  }

  wrap(text: string, width: number): string[] {
    return this.ruler.wrap(this.#spell(text), width);
  }

  /** Returns the row after it. */
  paragraph({ x, y, width, height }: Area, text: string, style = this.look.text): number {
    const lines = this.wrap(text, width).slice(0, height);
    for (const [index, line] of lines.entries()) this.write(x, y + index, line, style);
    return y + lines.length;
  }

  fill(area: Area, style: Style): void {
    this.canvas.fill(this.#place(area), style);
  }

  pixels(x: number, y: number, rows: readonly (readonly boolean[])[], ink: string): void {
    this.canvas.pixels(this.#left + x, this.#top + y, rows, ink);
  }

  addTarget(area: Area, input: Input): void {
    this.canvas.addTarget(this.#place(area), input);
  }

  /** Text that is being typed, with the caret after it. If it is too long, its end is shown. */
  field(x: number, y: number, width: number, typed: string): void {
    const shown = [...typed];
    while (this.ruler.width(shown.join('')) >= width && shown.length > 0) shown.shift();
    this.canvas.caret = { x: this.#left + this.write(x, y, shown.join(''), this.look.accent), y: this.#top + y };
  }

  box(area: Area, title = '', kind: 'single' | 'double' = 'single', style = this.look.frame): void {
    const { x, y, width, height } = area;
    const [topLeft, topRight, bottomLeft, bottomRight, across, down] = FRAMES[this.look.isAscii ? 'ascii' : kind];
    const inside = width - 2;
    this.write(x, y, topLeft + across.repeat(inside) + topRight, style);
    for (let row = y + 1; row < y + height - 1; row++) this.write(x, row, down + ' '.repeat(inside) + down, style);
    this.write(x, y + height - 1, bottomLeft + across.repeat(inside) + bottomRight, style);
    if (title) this.write(x + 2, y, ` ${title} `, this.look.text, width - 4);
  }

  /** A row of keys and what they do, each of which can be clicked too. */
  buttons(x: number, y: number, buttons: readonly Button[]): void {
    const total = buttons.reduce(
      (sum, button) => sum + this.ruler.width(`${labelOfKey(button.key)} ${button.label}`) + 2,
      0,
    );
    // Where room is short, neighbours share the space between them.
    const gap = x + total + buttons.length <= this.width ? 1 : x + total <= this.width ? 0 : -1;
    let start = x;
    for (const button of buttons) {
      const afterKey = this.write(start, y, ` ${labelOfKey(button.key)}`, this.look.barKey);
      const end = this.write(afterKey, y, ` ${button.label} `, this.look.bar);
      const input = button.input ?? (button.key.length === 1 ? { kind: 'text', text: button.key } : key(button.key));
      this.addTarget({ x: start, y, width: end - start, height: 1 }, input);
      start = end + gap;
    }
  }

  /** The first row. */
  titleBar(title: string, rest: readonly string[], right = ''): void {
    this.fill({ x: 0, y: 0, width: this.width, height: 1 }, this.look.bar);
    this.write(this.write(1, 0, title, this.look.barKey), 0, rest.map((part) => ` · ${part}`).join(''), this.look.bar);
    this.writeRight(this.width - 1, 0, right, this.look.bar);
  }

  /** The last row. */
  keyBar(buttons: readonly Button[]): void {
    this.fill({ x: 0, y: this.height - 1, width: this.width, height: 1 }, this.look.bar);
    this.buttons(0, this.height - 1, buttons);
  }

  /** A box over the page, which takes every click. Returns the room in it above its buttons. */
  dialog(title: string, width: number, rows: number, buttons: readonly Button[]): Area {
    const area = { x: (this.width - width) >> 1, y: (this.height - rows - 5) >> 1, width, height: rows + 5 };
    this.canvas.clearTargets();
    this.canvas.caret = undefined;
    this.box(area, title, 'double', this.look.accent);
    this.buttons(area.x + 3, area.y + area.height - 2, buttons);
    return { x: area.x + 3, y: area.y + 2, width: width - 6, height: rows };
  }

  #place(area: Area): Area {
    return { ...area, x: this.#left + area.x, y: this.#top + area.y };
  }
}
