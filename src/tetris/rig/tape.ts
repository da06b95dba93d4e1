import { contactEdges } from '../../devices/button.ts';
import { BUTTON_NAMES, type ButtonName, type Press, type Script, type Setting } from './buttons.ts';

/** A setting, and the clock at which somebody decided on it. A bounce or a stretched tap comes after its cause. */
export interface Input extends Setting {
  readonly cause: number;
}

export const pinOf = (button: ButtonName): string => `btn_${button}`;
export const buttonAt = (path: string): ButtonName | undefined => BUTTON_NAMES.find((name) => pinOf(name) === path);

/** All that is done to the board from outside, past and future, in order of time. A run follows from it alone. */
export class Tape {
  constructor(private items: Input[] = []) {}

  get inputs(): readonly Input[] {
    return this.items;
  }

  /** Of two inputs at one clock, the one added later comes later. */
  add(input: Input): void {
    let place = this.items.length;
    while (place > 0 && this.items[place - 1].at > input.at) place--;
    this.items.splice(place, 0, input);
  }

  /** Plays these exactly as timed. Where two presses of one button overlap, it stays down through both. */
  script(entries: Script): void {
    const presses = entries.filter((entry) => 'button' in entry).sort((a, b) => a.at - b.at);
    const settings = entries.filter((entry) => 'path' in entry);
    for (const button of BUTTON_NAMES) {
      const edges: number[] = [];
      for (const { at, hold } of presses.filter((press) => press.button === button)) {
        if (at > (edges.at(-1) ?? -1)) edges.push(at, at + hold);
        else edges.push(Math.max(edges.pop() ?? 0, at + hold));
      }
      for (const [index, at] of edges.entries()) settings.push({ at, path: pinOf(button), value: 1 - (index % 2) });
    }
    const added = settings.map(({ at, path, value }) => ({ at, path, value, cause: at }));
    this.items = this.items.concat(added).sort((a, b) => a.at - b.at);
  }

  /** Whether a finger is on the button at that clock, whatever its contacts are doing. */
  isPushed(button: ButtonName, now: number): boolean {
    return this.lastEdge(button, now)?.value === 1;
  }

  /** Pushes or releases a button at `now`, or later if its last level has yet to hold for `atLeast` clocks. */
  move(button: ButtonName, isPushed: boolean, now: number, atLeast: number, bounceClocks: number): void {
    const last = this.lastEdge(button, now);
    if ((last?.value === 1) === isPushed) return;
    const edges = contactEdges(isPushed, Math.max(now, last ? last.at + atLeast : 0), bounceClocks);
    for (const [index, at] of edges.entries()) {
      this.add({ at, path: pinOf(button), value: (index % 2) ^ Number(isPushed), cause: now });
    }
  }

  /** Forgets what was decided after `now`, and returns it. */
  cut(now: number): Input[] {
    const future = this.items.filter(({ cause }) => cause > now);
    if (future.length > 0) this.items = this.items.filter(({ cause }) => cause <= now);
    return future;
  }

  /** The tape up to `end` as a script, with each closing of a button's contacts as a press. */
  toScript(end: number): Script {
    const script: (Press | Setting)[] = [];
    const closed = new Map<ButtonName, number>();
    for (const { at, path, value } of this.items) {
      const button = buttonAt(path);
      if (button && value === 0) {
        const place = closed.get(button);
        if (place !== undefined) script[place] = { button, at: script[place].at, hold: at - script[place].at };
        closed.delete(button);
      } else if (at <= end) {
        if (button) closed.set(button, script.length);
        script.push(button ? { button, at, hold: end + 1 - at } : { at, path, value });
      }
    }
    return script;
  }

  private lastEdge(button: ButtonName, now: number): Input | undefined {
    const pin = pinOf(button);
    return this.items.findLast(({ path, cause }) => path === pin && cause <= now);
  }
}
