// Yosys's package says that its output is a terminal, so each line of a netlist makes a slow call out of WebAssembly.
const STANDARD_OUTPUT = 1;
const BAD_DESCRIPTOR = 8;

type Stat = (descriptor: number, result: number) => number;

/** To a module that `run` instantiates, the output is no terminal. The package takes `instantiate` as it is called. */
export function withBufferedOutput<Result>(run: () => Result): Result {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = ((module: WebAssembly.Module, imports?: WebAssembly.Imports) => {
    const system = imports?.wasi_snapshot_preview1;
    if (system) {
      const stat = system.fd_fdstat_get as Stat;
      system.fd_fdstat_get = (descriptor: number, result: number) =>
        descriptor === STANDARD_OUTPUT ? BAD_DESCRIPTOR : stat(descriptor, result);
    }
    return instantiate(module, imports);
  }) as typeof instantiate;
  try {
    return run();
  } finally {
    WebAssembly.instantiate = instantiate;
  }
}
