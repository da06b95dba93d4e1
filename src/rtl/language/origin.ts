import { CircuitError, type Origin } from '../netlist.ts';

const FRAME = /([^\\/(@ ]+?)(?:\?[^:]*)?:(\d+):\d+\)?$/;
const OWN_FRAME = /[\\/]rtl[\\/]language[\\/][\w-]+\.[jt]s\b/;

/** The line of the author's code that is running now. */
export function here(): Origin {
  const marker = new Error();
  return () => {
    const frame = marker.stack?.split('\n').find((line) => FRAME.test(line) && !OWN_FRAME.test(line));
    const [, file, line] = frame?.match(FRAME) ?? [];
    return file ? `${file}:${line}` : 'unknown line';
  };
}

export function fail(message: string, origin: Origin = here()): never {
  throw new CircuitError(`${origin()}: ${message}`);
}
