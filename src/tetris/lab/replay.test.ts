import { expect, it } from 'vitest';
import { parseValue } from '../rig/values.ts';
import { Lab } from './lab.ts';
import { entering } from './landmarks.ts';
import { PRESETS } from './presets.ts';
import { Replay } from './replay.ts';
import { findSignals, SIGNALS } from './signals.ts';

function replayOf(lab) {
  const replay = new Replay();
  replay.load(structuredClone(lab.timeline.recording()));
  return replay;
}

function draw(replay, { paths, span }, columns = 1000) {
  for (const parts = replay.waveform(paths, span, columns); ; ) {
    const { done, value } = parts.next();
    if (done) return value.lanes;
  }
}

const bounced = new Lab();
bounced.setBounce(true);
bounced.set({ SAMPLE_TICKS: 25 });
bounced.stage('bounce');

it('replays each change at the clock that the run had it', () => {
  const replay = replayOf(bounced);
  const lanes = draw(replay, PRESETS.press(replay));
  expect(lanes['core.datapath.m'].map(({ value }) => value)).toEqual([7, 6, 5, 4, 3, 2]);
  for (const path of ['btn_left', 'core.datapath.m']) {
    for (const [index, { at, value }] of lanes[path].slice(1).entries()) {
      const live = [at - 1, at].map((clock) => {
        bounced.seek(clock);
        return bounced.timeline.get(path);
      });
      expect(live).toEqual([lanes[path][index].value, value]);
    }
  }
});

it('keeps a pulse that is far narrower than a column, and no more changes than columns', () => {
  const replay = replayOf(bounced);
  const paths = ['core.tick', 'core.control.take'];
  const lanes = draw(replay, { paths, span: { from: 5_000_000, to: 7_000_000 } }, 500);
  expect(lanes['core.tick'].length).toBeLessThanOrEqual(501);
  expect(lanes['core.control.take'].filter(({ isDense }) => isDense)).toHaveLength(5);
});

it('finds the last clear, and not a later lock that cleared nothing', () => {
  const lab = new Lab();
  lab.stage('clear');
  expect(PRESETS.clear(replayOf(lab)).span).toBeUndefined();
  lab.set({ speed: 3 });
  lab.run(entering('S_new'));
  lab.advance(1e8);
  lab.advance(8);
  lab.set({ 'core.datapath.n': 19 });
  lab.advance(0.5e8);
  expect(lab.view().transitions.filter(({ to }) => to === 'S_remove_2')).toHaveLength(2);
  const replay = replayOf(lab);
  const lanes = draw(replay, PRESETS.clear(replay));
  expect(lanes['core.datapath.row_count'].map(({ value }) => value)).toEqual([0, 1, 2]);
});

it('writes a VCD across a change of parameter, and refuses one that is too large', () => {
  const lab = new Lab();
  lab.advance(3200);
  lab.set({ 'core.vga.H_SYNC': 50 });
  lab.advance(5_000_000);
  const replay = replayOf(lab);
  const vcd = Buffer.concat(replay.vcd(['vga_hs'], { from: 0, to: 6400 }).pieces).toString();
  const [fell, rose, fellAgain, roseAgain] = [...vcd.matchAll(/#(\d+)\n[01]"/g)].map(([, ns]) => Number(ns));
  expect([rose - fell, roseAgain - fellAgain]).toEqual([96 * 40, 50 * 40]);
  expect(replay.vcd(['clk'], { from: 0, to: 5_000_000 }).error).toBe('tooLarge');
});

it.each([
  [-500, -100, 'notRecorded'],
  [-500, 0, 'notRecorded'],
  [-500, 40, [0, 400]],
  [960, 1500, [9600, 10_000]],
  [1000, 1500, 'notRecorded'],
])('writes as a VCD only the recorded part of clocks %i to %i', (from, to, outcome) => {
  const lab = new Lab();
  lab.advance(1000);
  const { error, pieces } = replayOf(lab).vcd(['core.vga.x'], { from, to });
  const times = pieces && Array.from(String(Buffer.concat(pieces)).matchAll(/^#(\d+)$/gm), ([, ns]) => Number(ns));
  expect(error ?? [times[0], times.at(-1)]).toEqual(outcome);
});

it.each([
  ['state', ['core.control.state']],
  [' Ｍ ', ['core.datapath.m']],
  ['R[23]', ['core.datapath.R[23]']],
  ['row', ['core.datapath.row', 'core.merge.row']],
  ['row_count', ['core.datapath.row_count']],
  ['nothing', []],
])('takes "%s" for %j', (typed, paths) => {
  expect(findSignals(typed).map(({ path }) => path)).toEqual(paths);
});

it.each([
  ['s_remove_2', 7],
  ['12', 12],
  ['0xC', 12],
  ["4'b1_100", 12],
  ['16', undefined],
  ['0b12', undefined],
  ['c', undefined],
  ['-1', undefined],
])('reads the value "%s" as %s', (typed, value) => {
  expect(parseValue(SIGNALS.get('led'), typed)).toBe(value);
});

it('reads a count in the decimal digits that it is kept in', () => {
  expect(parseValue(SIGNALS.get('core.datapath.row_count'), '10')).toBe(0x10);
});
