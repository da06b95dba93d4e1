import { BUTTON_NAMES, type ButtonName } from '../../tetris/rig/buttons.ts';
import type { Bench } from './bench.ts';

/** By position on the keyboard, so that any layout or input method works. */
const BUTTON_OF: Readonly<Record<string, ButtonName | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
  Enter: 'start',
  NumpadEnter: 'start',
  Space: 'start',
};

/** Whether the control in focus has its own use for the key. */
function isTaken({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return code === 'Space' ? target.matches('button, input') : code.endsWith('Enter') && target.matches('button, a');
}

/** Wires the keyboard to the board's buttons. Returns what unwires it. */
export function connectKeyboard(bench: Bench): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  // A control that was clicked keeps the focus, but only one reached by Tab is meant to have the keys.
  let isTabbing = document.activeElement?.matches(':focus-visible') ?? false;
  const onKeyDown = (event: KeyboardEvent): void => {
    isTabbing ||= event.key === 'Tab';
    const button = BUTTON_OF[event.code];
    if (!button || event.ctrlKey || event.metaKey || event.altKey || (isTabbing && isTaken(event))) return;
    event.preventDefault();
    if (!event.repeat) bench.push(button);
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    const button = BUTTON_OF[event.code];
    if (!button || !bench.held.value.has(button)) return;
    event.preventDefault();
    bench.release(button);
  };
  // A key that is let go in another window sends no event here.
  const releaseAll = (): void => {
    for (const button of BUTTON_NAMES) bench.release(button);
  };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('pointerdown', () => (isTabbing = false), options);
  addEventListener('keyup', onKeyUp, options);
  addEventListener('blur', releaseAll, options);
  return () => listening.abort();
}
