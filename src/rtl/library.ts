// The package's entry `stonefall/rtl`. Each name here is a promise to other people's code, so none comes by `export *`.
export type { Builder, Enumeration, Module, Signal, Signals, Value } from './index.ts';
export {
  asInputs,
  asWires,
  bits,
  concat,
  defineModule,
  definePrimitive,
  input,
  literal,
  mux,
  named,
  output,
  outputRegister,
  parameter,
  states,
} from './index.ts';
// Without these, a package that exports a module, a bundle of ports or a helper could not write its own declarations.
export type { Declaration, Ports } from './language/declarations.ts';
export type { Definition, Part } from './language/instance.ts';
export type { Ram, Rom } from './language/signal.ts';
export type { Operand } from './language/value.ts';
export { CircuitError } from './netlist.ts';
export { Simulation, type SimulationOptions } from './simulation.ts';
export { writeVerilog } from './verilog/module.ts';
