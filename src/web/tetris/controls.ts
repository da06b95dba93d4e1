import { COLUMNS } from '../../tetris/rules/constants.ts';
import { isForControl } from '../ui/tabbing.ts';
import { commandOf } from './bindings.ts';
import { Held } from './held.ts';
import { learnKey } from './key-names.ts';
import { bindings } from './memory.ts';
import { watchPads } from './pad.ts';
import type { Player } from './player.ts';
import { Stroke, type Touch } from './thumb.ts';

const POLL_MS = { playing: 4, otherwise: 40 } as const;
/** A tap in this share of the screen, from the left, turns anticlockwise. */
const LEFT_SHARE = 0.4;

const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null;

/** Wires the keyboard and the gamepads to the game, and pauses it when the page is left. Returns what unwires them. */
export function connectControls(player: Player): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const held = new Held((command, isDown, time) => player.command(command, isDown, time));
  player.held = () => held.all;
  const isPlaying = (): boolean => player.phase.value === 'playing';

  const onKeyDown = (event: KeyboardEvent): void => {
    // macOS sends no release for a key that is let go under Command.
    if (event.key === 'Meta') held.releaseAll(event.timeStamp);
    if (event.ctrlKey || event.metaKey || event.altKey || isDialogOpen() || (!isPlaying() && isForControl(event)))
      return;
    learnKey(event);
    const command = commandOf(bindings(), event.code);
    if (!command && (isPlaying() || !event.code.endsWith('Enter'))) return;
    event.preventDefault();
    if (event.repeat) return;
    player.isByTouch.value = false;
    if (command) held.press(event.code, command, event.timeStamp);
    else player.proceed(event.timeStamp);
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    // Or Space would click the button that has the focus.
    if (held.has(event.code)) event.preventDefault();
    held.release(event.code, event.timeStamp);
  };
  const onPad = (code: string, isDown: boolean, time: number, isChatter: boolean): void => {
    const command = commandOf(bindings(), code);
    if (!isDown) held.release(code, time);
    else if (command && !isDialogOpen() && document.hasFocus() && !(isChatter && command === 'hardDrop'))
      held.press(code, command, time);
  };
  const leave = (): void => {
    player.pause();
    held.releaseAll(performance.now());
  };

  addEventListener('keydown', onKeyDown, options);
  addEventListener('keyup', onKeyUp, options);
  for (const type of ['blur', 'pagehide', 'gamepaddisconnected']) addEventListener(type, leave, options);
  document.addEventListener('visibilitychange', leave, options);
  const stopPads = watchPads(onPad, () => POLL_MS[isPlaying() ? 'playing' : 'otherwise']);
  return () => {
    listening.abort();
    stopPads();
    leave();
  };
}

/** All the room round the stage takes a finger, so that it need not cover the well. */
export function connectTouch(stage: HTMLElement, well: HTMLElement, player: Player): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const strokes = new Map<number, { stroke: Stroke; pieces: number; cell: number }>();
  const touchOf = (event: PointerEvent, cell: number): Touch => ({
    x: event.clientX / cell,
    y: event.clientY / cell,
    time: event.timeStamp,
  });

  const onDown = (event: PointerEvent): void => {
    const { phase, game } = player.session;
    if (
      event.pointerType === 'mouse' ||
      (event.target as Element).closest('button, label') ||
      phase === 'paused' ||
      phase === 'over'
    )
      return;
    const { left, width } = stage.getBoundingClientRect();
    const cell = well.clientWidth / COLUMNS;
    const stroke = new Stroke(
      touchOf(event, cell),
      event.clientX < left + LEFT_SHARE * width ? 'anticlockwise' : 'clockwise',
    );
    strokes.set(event.pointerId, { stroke, pieces: game.pieces, cell });
    player.isByTouch.value = true;
  };
  const follow = (event: PointerEvent, step: 'move' | 'end'): void => {
    const finger = strokes.get(event.pointerId);
    if (!finger) return;
    if (step === 'end') strokes.delete(event.pointerId);
    const followPiece = (): boolean => {
      const isSame = player.session.game.pieces === finger.pieces;
      if (!isSame) finger.stroke.carryOver();
      finger.pieces = player.session.game.pieces;
      return isSame;
    };
    followPiece();
    for (const action of finger.stroke[step](touchOf(event, finger.cell))) {
      for (const isDown of [true, false]) player.command(action, isDown, event.timeStamp);
      if (!followPiece()) break;
    }
  };
  stage.addEventListener('pointerdown', onDown, options);
  addEventListener('pointermove', (event) => follow(event, 'move'), options);
  addEventListener('pointerup', (event) => follow(event, 'end'), options);
  addEventListener('pointercancel', (event) => strokes.delete(event.pointerId), options);
  stage.addEventListener('contextmenu', (event) => strokes.size > 0 && event.preventDefault(), options);
  return () => listening.abort();
}
