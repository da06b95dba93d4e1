/** The part of a gamepad that is read. */
interface PadState {
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

/** The stick has to come well back before it counts as let go, or it would chatter at the edge. */
const STICK = { presses: 0.6, releases: 0.4 } as const;
/** The left stick stands in for the d-pad, except upward, where a slip would drop the piece. */
const STICK_BUTTONS = [
  ['Pad14', 0, -1],
  ['Pad15', 0, 1],
  ['Pad13', 1, 1],
] as const;
/** A d-pad that rocks under the thumb lets go for less than this. */
const CHATTER_MS = 50;

/** Turns readings of all the gamepads, as one, into presses and releases. Some drivers report one pad twice. */
export class PadReader {
  private down = new Set<string>();
  private readonly releasedAt = new Map<string, number>();

  read(pads: readonly PadState[], time: number): [code: string, isDown: boolean][] {
    const down = new Set<string>();
    for (const { buttons, axes } of pads) {
      for (const [index, { pressed }] of buttons.entries()) if (pressed) down.add(`Pad${index}`);
      for (const [code, axis, sign] of STICK_BUTTONS) {
        if (sign * axes[axis] > (this.down.has(code) ? STICK.releases : STICK.presses)) down.add(code);
      }
    }
    const released = [...this.down].filter((code) => !down.has(code));
    const pressed = [...down].filter((code) => !this.down.has(code));
    for (const code of released) this.releasedAt.set(code, time);
    this.down = down;
    return [
      ...released.map((code): [string, boolean] => [code, false]),
      ...pressed.map((code): [string, boolean] => [code, true]),
    ];
  }

  /** Whether a press at this time is only the last one again. */
  isChatter(code: string, time: number): boolean {
    return time - (this.releasedAt.get(code) ?? Number.NEGATIVE_INFINITY) < CHATTER_MS;
  }
}

/** A gamepad sends no events, so it is asked, but only while one is plugged in. Returns what stops that. */
export function watchPads(
  onButton: (code: string, isDown: boolean, time: number, isChatter: boolean) => void,
  intervalMs: () => number,
): () => void {
  const reader = new PadReader();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastPoll = performance.now();
  const poll = (): void => {
    clearTimeout(timer);
    // Some browsers have no gamepads on plain HTTP.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const now = performance.now();
    const time = Math.min(now, Math.max(lastPoll, ...pads.map(({ timestamp }) => timestamp)));
    lastPoll = now;
    for (const [code, isDown] of reader.read(pads, time))
      onButton(code, isDown, time, isDown && reader.isChatter(code, time));
    if (pads.length > 0) timer = setTimeout(poll, intervalMs());
  };
  addEventListener('gamepadconnected', poll);
  poll();
  return () => {
    removeEventListener('gamepadconnected', poll);
    clearTimeout(timer);
  };
}
