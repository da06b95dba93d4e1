import {
  CircuitError,
  type Instance,
  isSignal,
  type Literal,
  type Module,
  type Net,
  powerOnValue,
} from '../netlist.ts';
import { expressionsOfProcess, labelsIn, namesIn, netsSetBy } from '../walk.ts';
import { writeExpr, writeNumber, writeValue } from './expression.ts';
import { withoutFeedback } from './feedback.ts';
import { columns, comma, comment, indent, paragraphs, range, remark } from './layout.ts';
import { writeMemory } from './memory.ts';
import { writeTrigger } from './sensitivity.ts';
import { writeBlock } from './statement.ts';

/** Verilog-2001 for a hierarchy: a file for each module, by path, the top one first. Stand-ins are in `sim/`. */
export function writeVerilog(top: Module): Map<string, string> {
  const files = new Map<string, string>();
  const processesOf = withoutFeedback(top);
  const visit = (module: Module): void => {
    const name = `${module.isPrimitive ? 'sim/' : ''}${module.name}.v`;
    const text = writeModule({ ...module, processes: processesOf(module) });
    if ((files.get(name) ?? text) !== text) throw new CircuitError(`Two different modules are named ${module.name}`);
    files.set(name, text);
    for (const process of module.processes) if (process.kind === 'instance') visit(process.module);
  };
  visit(top);
  return files;
}

function needsClock(module: Module): boolean {
  if (module.clock) return false;
  return module.processes.some((p) => p.kind === 'clocked' || (p.kind === 'instance' && needsClock(p.module)));
}

function writeModule(module: Module): string {
  const inBlocks = new Set(module.processes.flatMap((p) => ('body' in p ? [...netsSetBy(p.body)] : [])));
  const typeOf = (net: Net): string => (inBlocks.has(net) ? 'reg' : 'wire');
  const locals = module.nets.filter((net) => !net.port && isSignal(net));
  const declare = (nets: Net[]): string[] =>
    columns(nets.map((net) => [typeOf(net), range(net.width), `${net.name};`, remark(net.about)]));
  const taken = new Set([...namesIn(module), ...labelsIn(module).map(({ name }) => name)]);
  const body = paragraphs([
    writeLabels(module),
    writeConstants(module),
    declare(locals.filter((net) => net.isSynchroniser)).map((line) => `(* ASYNC_REG = "TRUE" *) ${line}`),
    declare(locals.filter((net) => !net.isSynchroniser)),
    ...module.memories.map((memory) => writeMemory(memory, taken)),
    writePowerOn(module),
    ...writeProcesses(module),
  ]);
  const lines = paragraphs([
    comment(module.about),
    ['`timescale 1ns / 1ps', '`default_nettype none'],
    writeHeader(module, typeOf),
    indent(body),
    ['endmodule'],
    ['`default_nettype wire'],
  ]);
  return `${lines.join('\n')}\n`;
}

function writeHeader(module: Module, typeOf: (net: Net) => string): string[] {
  const parameters = module.nets
    .filter(({ kind }) => kind === 'parameter')
    .map((net, index, all) => {
      const value = `= ${writeExpr(powerOnValue(net))}${comma(index, all)}`;
      return ['parameter', `[${net.width - 1}:0]`, net.name, value, remark(net.about)];
    });
  const ports = module.nets.flatMap((net) =>
    net.port ? [[net.port, typeOf(net), range(net.width), net.name, net.about]] : [],
  );
  if (needsClock(module)) ports.unshift(['input', 'wire', '', 'clk', '']);
  const rows = ports.map(([port, type, bits, name, about], index) => [
    port,
    type,
    bits,
    name + comma(index, ports),
    remark(about),
  ]);
  const opening = parameters.length
    ? [`module ${module.name} #(`, ...indent(columns(parameters)), ') (']
    : [`module ${module.name} (`];
  return [...opening, ...indent(columns(rows)), ');'];
}

/** Only the labels in use, since linters object to the rest. */
function writeLabels(module: Module): string[] {
  const registers = module.nets.filter(({ kind }) => kind === 'register');
  const used = new Map<string, Literal>();
  for (const expr of [...registers.map(powerOnValue), ...module.processes.flatMap(expressionsOfProcess)]) {
    if (expr.op === 'literal' && expr.label) used.set(expr.label.name, expr);
  }
  const declared = module.nets.flatMap(({ labels = [] }) => labels.map(({ name }) => name));
  const rows = [...new Set([...declared, ...used.keys()])].flatMap((name) => {
    const literal = used.get(name);
    if (!literal) return [];
    const value = writeNumber({ ...literal, radix: literal.label?.radix });
    return [['localparam', `[${literal.width - 1}:0]`, name, `= ${value};`, remark(literal.label?.about)]];
  });
  return columns(rows);
}

function writeConstants(module: Module): string[] {
  const rows = module.processes.flatMap((process) => {
    if (process.kind !== 'assign' || process.net.kind !== 'constant') return [];
    const { net, value } = process;
    return [['localparam', `[${net.width - 1}:0]`, net.name, `= ${writeExpr(value)};`, remark(net.about)]];
  });
  return columns(rows);
}

function writePowerOn(module: Module): string[] {
  const registers = module.nets.filter(({ kind }) => kind === 'register');
  const rows = registers.map((net) => [net.name, `= ${writeExpr(powerOnValue(net))};`]);
  return rows.length ? ['// Power-on values.', 'initial begin', ...indent(columns(rows)), 'end'] : [];
}

/** A paragraph for each process, or for each run of `assign`s. */
function writeProcesses({ processes, clock: source }: Module): string[][] {
  const clock = source?.net.name ?? 'clk';
  const groups: string[][] = [[]];
  for (const process of processes) {
    if (process.kind === 'assign') {
      if (process.net.kind !== 'constant')
        groups.at(-1)?.push(`assign ${process.net.name} = ${writeValue(process.value)};`);
    } else if (process.kind === 'instance') {
      groups.push(writeInstance(process, clock), []);
    } else {
      const isClocked = process.kind === 'clocked';
      const trigger = isClocked ? `always @(posedge ${clock})` : writeTrigger(process.body);
      const body = writeBlock(process.body, isClocked ? '<=' : '=');
      groups.push([...comment(process.about), `${trigger} begin`, ...indent(body), 'end'], []);
    }
  }
  return groups;
}

function writeInstance({ name, module, inputs, outputs }: Instance, clock: string): string[] {
  const bind = (nets: readonly Net[]): string[][] =>
    nets.flatMap((net) => {
      const value = inputs.get(net);
      const text = value ? writeExpr(value) : outputs.get(net)?.name;
      return text ? [[net.name, text]] : [];
    });
  const list = (pairs: string[][]): string[] =>
    indent(columns(pairs.map(([port, text], index) => [`.${port}`, `(${text})${comma(index, pairs)}`])));
  const parameters = bind(module.nets.filter(({ kind }) => kind === 'parameter'));
  const ports = bind(module.nets.filter(({ port }) => port));
  if (needsClock(module)) ports.unshift(['clk', clock]);
  const opening = parameters.length
    ? [`${module.name} #(`, ...list(parameters), `) ${name} (`]
    : [`${module.name} ${name} (`];
  return [...opening, ...list(ports), ');'];
}
