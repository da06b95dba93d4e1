import { CLOCKS_PER_MS } from '../rig/clock.ts';
import { type BoardSnapshot, boardRecorder, DrivenBoard } from '../rig/driven-board.ts';
import { Tape } from '../rig/tape.ts';
import { type Change, Lanes } from './lanes.ts';
import { MAX_VCD_MB } from './limits.ts';
import { PROBES } from './signals.ts';
import type { Recording } from './timeline.ts';

/** A stretch of time, in clocks. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Waveform extends Span {
  /** By path. `to` is as far as the replay has got. */
  readonly lanes: Readonly<Record<string, readonly Change[]>>;
}

/** Short enough to hand over a part soon, even with signals that change on every clock. */
const SLICE = 2 * CLOCKS_PER_MS;

export type VcdError = 'notRecorded' | 'tooLarge';

type VcdFile =
  { readonly ok: true; readonly pieces: Uint8Array<ArrayBuffer>[] } | { readonly ok: false; readonly error: VcdError };

class TooLarge extends Error {}

/** Runs stretches of a recording again, on boards of its own, to see what the run itself never looked at. */
export class Replay {
  private readonly board = new DrivenBoard(new Tape());
  private watcher: { readonly paths: string; readonly board: DrivenBoard } | undefined;
  private lanes: Lanes | undefined;
  private tape = new Tape();
  private loaded: Recording | undefined;

  get recording(): Recording {
    if (!this.loaded) throw new Error('No recording is loaded');
    return this.loaded;
  }

  load(recording: Recording): void {
    this.loaded = recording;
    this.tape = new Tape([...recording.inputs]);
    this.board.tape = this.tape;
    this.board.restore(recording.snapshots[0]);
  }

  valuesAt(paths: readonly string[], clock: number): number[] {
    this.goTo(clock);
    return paths.map((path) => this.board.simulator.get(path));
  }

  /** Yields the waveform again and again, as it grows. Only the latest of these generators may be resumed. */
  *waveform(paths: readonly string[], span: Span, columns: number): Generator<Waveform, Waveform> {
    const { from, to } = this.within(span);
    const lanes = new Lanes(paths.length, (span.to - span.from) / columns);
    const upTo = (end: number): Waveform => ({
      from,
      to: end,
      lanes: Object.fromEntries(paths.map((path, lane) => [path, lanes.changes[lane]])),
    });
    if (paths.length === 0 || from >= to) return upTo(to);

    const board = this.watcherOf(paths);
    this.lanes = lanes;
    board.tape = this.tape;
    board.restore(this.goTo(from));
    while (board.simulator.clocks < to) {
      yield upTo(board.simulator.clocks);
      board.run(Math.min(SLICE, to - board.simulator.clocks));
    }
    // An input that changes on the last clock is traced only once another has run.
    const last = paths.map((path) => board.simulator.get(path));
    lanes.receive({ start: to, end: to, records: Uint32Array.of(0, ...last) });
    return upTo(to);
  }

  /** The part of the span that was recorded, as a VCD file. */
  vcd(paths: readonly string[], span: Span): VcdFile {
    const { from, to } = this.within(span);
    if (from >= to) return { ok: false, error: 'notRecorded' };
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    const write = (piece: Uint8Array): void => {
      size += piece.length;
      if (size > MAX_VCD_MB * 1e6) throw new TooLarge();
      pieces.push(piece.slice());
    };
    const probes = PROBES.filter(({ path, labels }) => paths.includes(labels ? path.replace(/_name$/, '') : path));
    const recorder = boardRecorder(probes, write);
    this.goTo(from);
    try {
      this.board.run(to - from, { recorder });
      recorder.finish();
      return { ok: true, pieces };
    } catch (error) {
      if (error instanceof TooLarge) return { ok: false, error: 'tooLarge' };
      throw error;
    }
  }

  private within({ from, to }: Span): Span {
    const { start, end } = this.recording;
    const clamp = (clock: number): number => Math.min(end, Math.max(start, clock));
    return { from: clamp(Math.floor(from)), to: clamp(Math.ceil(to)) };
  }

  private goTo(clock: number): BoardSnapshot {
    const { board } = this;
    const { from: target } = this.within({ from: clock, to: clock });
    const snapshot = this.recording.snapshots.findLast(({ circuit }) => circuit.clocks <= target) as BoardSnapshot;
    const now = board.simulator.clocks;
    if (now > target || now < snapshot.circuit.clocks) board.restore(snapshot);
    board.run(target - board.simulator.clocks);
    return board.snapshot();
  }

  private watcherOf(paths: readonly string[]): DrivenBoard {
    if (this.watcher?.paths !== String(paths)) {
      const watch = paths.map((path) => [path]);
      const board = new DrivenBoard(this.tape, { watch, onTrace: (trace) => this.lanes?.receive(trace) });
      this.watcher = { paths: String(paths), board };
    }
    return this.watcher.board;
  }
}
