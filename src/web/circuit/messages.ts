import type { StateName } from '../../tetris/circuit/control.ts';
import type { ButtonName } from '../../tetris/rig/buttons.ts';
import type { Reading } from '../../tetris/rig/pacer.ts';

export interface Switches {
  readonly reset: boolean;
  /** Switches 1 and 0, as a number. */
  readonly speed: number;
}

export type ToWorker =
  | { readonly kind: 'running'; readonly running: boolean }
  | { readonly kind: 'button'; readonly button: ButtonName; readonly down: boolean }
  | { readonly kind: 'switches'; readonly switches: Switches }
  /** One buffer goes back and forth, so frames never queue up behind a busy page. */
  | { readonly kind: 'buffer'; readonly buffer: ArrayBuffer };

export type FromWorker =
  | { readonly kind: 'frame'; readonly buffer: ArrayBuffer; readonly led: number; readonly state: StateName }
  | { readonly kind: 'reading'; readonly reading: Reading };
