import { COLUMNS } from '../../tetris/rules/constants.ts';
import { isCovered } from './cover.ts';
import type { Player } from './player.ts';
import { Stroke, type Touch } from './thumb.ts';

/** A tap in this share of the screen, from the left, turns anticlockwise. */
const LEFT_SHARE = 0.4;

/** All the room round the stage takes a finger, so that it need not cover the well. */
export function connectTouch(room: HTMLElement, well: HTMLElement, player: Player): () => void {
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
    const isOnControl = (event.target as Element).closest('button, label') !== null;
    if (event.pointerType === 'mouse' || isOnControl || isCovered() || phase === 'paused' || phase === 'over') return;
    const { left, width } = room.getBoundingClientRect();
    const cell = well.clientWidth / COLUMNS;
    const stroke = new Stroke(
      touchOf(event, cell),
      event.clientX < left + LEFT_SHARE * width ? 'anticlockwise' : 'clockwise',
    );
    strokes.set(event.pointerId, { stroke, pieces: game.pieces, cell });
    player.device.value = 'touch';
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
  room.addEventListener('pointerdown', onDown, options);
  addEventListener('pointermove', (event) => follow(event, 'move'), options);
  addEventListener('pointerup', (event) => follow(event, 'end'), options);
  addEventListener('pointercancel', (event) => strokes.delete(event.pointerId), options);
  room.addEventListener('contextmenu', (event) => strokes.size > 0 && event.preventDefault(), options);
  return () => listening.abort();
}
