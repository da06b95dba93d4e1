// The language, for files that describe a circuit.
export type { Builder } from './language/builder.ts';
export {
  asInputs,
  asWires,
  type Enumeration,
  input,
  output,
  outputRegister,
  parameter,
  states,
} from './language/declarations.ts';
export { defineModule, definePrimitive, type Signals } from './language/module.ts';
export type { Signal } from './language/signal.ts';
export { bits, concat, literal, mux, named, type Value } from './language/value.ts';
export type { Module } from './netlist.ts';
