// The analyser's ready-made views: which signals, and where in a recording to look.
import type { ButtonName } from '../rig/buttons.ts';
import { CLOCKS_PER_MS, CLOCKS_PER_TICK } from '../rig/clock.ts';
import { buttonAt, pinOf } from '../rig/tape.ts';
import type { Replay, Span } from './replay.ts';
import { SAMPLE_PATH } from './settings.ts';
import { SIGNALS } from './signals.ts';
import { STATE_PATH } from './triggers.ts';

export interface Preset {
  readonly paths: readonly string[];
  /** None if the recording has no such event. */
  readonly span?: Span;
}

const MOVED_BY: Readonly<Record<ButtonName, string>> = {
  up: 'BLOCK',
  down: 'n',
  left: 'm',
  right: 'm',
  start: 'falling',
};
/** A button that is held for long is shown only as it goes down. */
const LONGEST_PRESS = 200 * CLOCKS_PER_MS;
/** Room for a lock and a clear of two rows. */
const CLEAR_TICKS = 80;
const SHOWN_LINES = 2.2;

const datapath = (...names: string[]): string[] => names.map((name) => `core.datapath.${name}`);

function press(replay: Replay): Preset {
  const { inputs, start, now } = replay.recording;
  const edges = inputs.filter(({ path, at }) => buttonAt(path) && at >= start);
  // A release that bounces closes the contacts too, but a push starts by closing them.
  const push = edges.findLast(
    (edge) =>
      edge.at <= now &&
      edge.value === 1 &&
      edges.find(({ cause, path }) => cause === edge.cause && path === edge.path) === edge,
  );
  const button = buttonAt(push?.path ?? '') ?? 'left';
  const pin = [...SIGNALS.values()].find(({ path, source }) => source === pinOf(button) && path.endsWith('.pin'));
  const stages = ['sampled', 'pressed', 'pending'].map((name) => `${pin?.path.replace(/pin$/, name)}`);
  const paths = [pinOf(button), 'core.key.sample', ...stages, STATE_PATH, ...datapath(MOVED_BY[button])];
  if (!push) return { paths };

  const [sampleTicks] = replay.valuesAt([SAMPLE_PATH], push.at);
  const ofPress = edges.filter(({ path, at }) => path === push.path && at >= push.at && at < push.at + LONGEST_PRESS);
  const length = Math.max(CLOCKS_PER_MS, (ofPress.at(-1) ?? push).at - push.at + sampleTicks * CLOCKS_PER_TICK);
  return { paths, span: { from: push.at - 0.08 * length, to: push.at + 1.1 * length } };
}

function clear(replay: Replay): Preset {
  const { transitions, start, now } = replay.recording;
  const registers = datapath('phase', 'row_at', 'row', 'full', 'REMOVE_2_C', 'REMOVE_FINISH', 'row_count');
  const paths = [STATE_PATH, ...registers];
  const countAt = (clock: number): number => replay.valuesAt(datapath('row_count'), clock)[0];
  const found = transitions.findLastIndex(({ to, at }, index) => {
    if (to !== 'S_remove_2' || at < start || at > now) return false;
    const end = transitions[index + 1];
    return !end || countAt(at) !== countAt(end.at);
  });
  if (found < 0) return { paths };
  const { at } = transitions[found];
  const to = Math.max(at + CLEAR_TICKS * CLOCKS_PER_TICK, (transitions[found + 3] ?? transitions[found]).at);
  return { paths, span: { from: at - 8 * CLOCKS_PER_TICK, to } };
}

function vga(replay: Replay): Preset {
  const { start, now } = replay.recording;
  const [lineTicks] = replay.valuesAt(['core.vga.H_TOTAL'], now);
  const paths = ['vga_hs', 'vga_vs', 'core.vga.visible', 'core.vga.x', 'core.vga.y', 'vga_r', 'vga_g', 'vga_b'];
  const length = Math.round(SHOWN_LINES * lineTicks * CLOCKS_PER_TICK);
  const from = Math.max(start, now - length);
  return { paths, span: { from, to: from + length } };
}

/** A press of Left, tick by tick, through every module. */
function journey(replay: Replay): Preset {
  const { now } = replay.recording;
  const key = ['stages', 'pressed', 'pending'].map((name) => `core.key.left_button.${name}`);
  const paths = [
    'core.tick',
    pinOf('left'),
    ...key,
    STATE_PATH,
    ...datapath('SCAN_FINISH', 'MOVE_ABLE', 'm'),
    'core.merge.on_piece',
    'vga_b',
  ];
  return { paths, span: { from: now - 6 * CLOCKS_PER_TICK, to: now + 12 * CLOCKS_PER_TICK } };
}

export const PRESETS = { press, clear, vga, journey };
export type PresetName = keyof typeof PRESETS;
