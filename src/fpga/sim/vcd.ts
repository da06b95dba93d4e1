import { fail, ok, type Result } from '../../base/result.ts';
import { MAX_VCD_MB } from '../../lab/limits.ts';
import type { Span, Tracer, VcdError } from '../../lab/tracer.ts';
import type { Probe } from '../../rtl/vcd/probes.ts';
import { VcdRecorder } from '../../rtl/vcd/recorder.ts';
import type { BoardMachine } from './machine.ts';
import type { BoardModel } from './model.ts';
import { wordNamed } from './settable.ts';

class TooLarge extends Error {}

export function vcdRecorder(
  { circuit, clockHz }: BoardModel,
  probes: readonly Probe[],
  write: (piece: Uint8Array) => void,
): VcdRecorder {
  return new VcdRecorder(circuit.name, { probes, nanosecondsPerClock: 1e9 / clockHz, write });
}

/** Those of the paths that are words of memories too large to be listed. */
export function unlistedWords({ circuit, info }: BoardModel, paths: readonly string[]): Probe[] {
  return paths
    .flatMap((path) => wordNamed(circuit, path) ?? [])
    .filter(({ path }) => !info.signals.has(path))
    .map(({ path, width }) => ({ path, source: path, width, isRegister: true }));
}

/** The part of the span that was recorded, as the pieces of a VCD file. */
export function traceVcd(
  tracer: Tracer<BoardMachine>,
  paths: readonly string[],
  span: Span,
): Result<Uint8Array<ArrayBuffer>[], VcdError> {
  const { machine } = tracer;
  const recorded = tracer.recorded(span);
  if (recorded.from >= recorded.to) return fail({ code: 'not-recorded' });
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const write = (piece: Uint8Array): void => {
    size += piece.length;
    if (size > MAX_VCD_MB * 1e6) throw new TooLarge();
    pieces.push(piece.slice());
  };
  const probes = machine.model.probes.filter(({ path, labels }) =>
    paths.includes(labels ? path.replace(/_name$/, '') : path),
  );
  const recorder = vcdRecorder(machine.model, [...probes, ...unlistedWords(machine.model, paths)], write);
  try {
    tracer.rerun(recorded, (stretch) => machine.record(recorder, stretch));
    recorder.finish();
    return ok(pieces);
  } catch (error) {
    if (error instanceof TooLarge) return fail({ code: 'too-large' });
    throw error;
  }
}
