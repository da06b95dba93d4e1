import type { ButtonName } from '../../tetris/rig/buttons.ts';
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

const ACTION_OF: Readonly<Record<string, 'runOrPause' | 'step' | 'stepBack' | undefined>> = {
  KeyP: 'runOrPause',
  Period: 'step',
  Comma: 'stepBack',
};

const TYPED_IN = 'input:not([type="checkbox"], [type="radio"], [type="range"])';

/** The controls that have their own use for a key. */
function usersOf(code: string): string {
  if (code === 'Space') return 'button, input, select, summary';
  if (code.endsWith('Enter')) return 'button, a, select, summary';
  return code.startsWith('Arrow') ? 'select, [type="radio"], [type="range"], [tabindex="0"]' : 'select';
}

/** Wires the keyboard to the board's buttons and the bench's clock. Returns what unwires it. */
export function connectKeyboard(bench: Bench): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const held = new Set<ButtonName>();
  // A control that was clicked keeps the focus, but only one reached by Tab is meant to have the keys.
  let isTabbing = document.activeElement?.matches(':focus-visible') ?? false;
  const isTaken = ({ target, code }: KeyboardEvent): boolean =>
    target instanceof Element && (target.matches(TYPED_IN) || (isTabbing && target.matches(usersOf(code))));

  const onKeyDown = (event: KeyboardEvent): void => {
    isTabbing ||= event.key === 'Tab';
    const [button, action] = [BUTTON_OF[event.code], ACTION_OF[event.code]];
    if (
      !(button || action) ||
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      isTaken(event)
    )
      return;
    event.preventDefault();
    // A held key steps on and on, but no faster than the steps are made.
    if (action && (!event.repeat || (action !== 'runOrPause' && bench.pending.value === 0))) bench[action]();
    if (!button || event.repeat) return;
    held.add(button);
    bench.push(button);
  };
  const release = (button: ButtonName): void => {
    held.delete(button);
    bench.release(button);
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    const button = BUTTON_OF[event.code];
    if (!button || !held.has(button)) return;
    event.preventDefault();
    release(button);
  };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('pointerdown', () => (isTabbing = false), options);
  addEventListener('keyup', onKeyUp, options);
  // A key that is let go in another window sends no event here.
  addEventListener('blur', () => held.forEach(release), options);
  return () => listening.abort();
}
