import { flatten } from '../flatten.ts';
import {
  type Block,
  type Expr,
  isSignal,
  type Memory,
  type Module,
  type Net,
  type Origin,
  type Process,
  type Statement,
} from '../netlist.ts';
import {
  branchesOf,
  expressionsOfProcess,
  labelsIn,
  namesIn,
  netsReadBy,
  statementsIn,
  subexpressions,
} from '../walk.ts';
import { checkName } from './declarations.ts';
import { fail } from './origin.ts';

/** Throws at the first thing that would make the module mean something else in hardware, or nothing. */
export function checkModule(module: Module): void {
  checkOwnership(module);
  checkDrivers(module);
  checkLabels(module);
  for (const process of module.processes) {
    if (process.kind === 'combinational') checkCombinational(process.body);
    if (process.kind === 'assign' && process.net.kind === 'constant') checkConstant(process.net, process.value);
    if (process.kind !== 'instance') continue;
    for (const port of process.module.nets) {
      const value = process.inputs.get(port);
      if (port.kind === 'parameter' && value) checkConstant(port, value, process.origin);
      if (port.port === 'input' && !value) fail(`${process.name}.${port.name} is undriven`, process.origin);
    }
  }
  // Flattening orders the wires, and so finds loops, also those through other modules.
  flatten(module);
}

function targetsOf(process: Process): [Net | Memory, Origin][] {
  if (process.kind === 'assign') return [[process.net, process.origin]];
  if (process.kind === 'instance') return [...process.outputs.values()].map((net) => [net, process.origin]);
  const targets = new Map<Net | Memory, Origin>();
  for (const statement of statementsIn(process.body)) {
    if (statement.kind === 'set') targets.set(statement.net, statement.origin);
    if (statement.kind === 'write') targets.set(statement.memory, statement.origin);
  }
  return [...targets];
}

function checkOwnership(module: Module): void {
  const own = new Set<Net | Memory>([...module.nets, ...module.memories]);
  for (const expr of module.processes.flatMap(expressionsOfProcess)) {
    const used = 'net' in expr ? expr.net : expr.op === 'read' ? expr.memory : undefined;
    if (used && !own.has(used)) {
      fail(`${module.name} uses ${used.name}, which belongs to another module. Pass it through a port.`, used.origin);
    }
  }
  for (const [target, origin] of module.processes.flatMap(targetsOf)) {
    if (!own.has(target)) fail(`${module.name} drives ${target.name}, which belongs to another module`, origin);
  }
}

function checkDrivers(module: Module): void {
  const drivers = new Map<Net | Memory, Origin>();
  for (const process of module.processes) {
    for (const [target, origin] of targetsOf(process)) {
      const holdsState = 'depth' in target || target.kind === 'register';
      const earlier = drivers.get(target);
      if (earlier) fail(`two drivers: ${target.name} is also driven at ${earlier()}`, origin);
      if (isDrivenFromOutside(target))
        fail(`two drivers: ${target.name} is driven from outside ${module.name}`, origin);
      if (holdsState && process.kind !== 'clocked') fail(`${target.name} can change only in a clocked block`, origin);
      if (!holdsState && process.kind === 'clocked') {
        fail(`${target.name} is a wire. To set it in a clocked block, declare it as a register.`, origin);
      }
      drivers.set(target, origin);
    }
  }
  for (const target of [...module.nets, ...module.memories.filter(({ writable }) => writable)]) {
    if (!drivers.has(target) && !isDrivenFromOutside(target)) fail(`${target.name} is undriven`, target.origin);
  }
}

function isDrivenFromOutside(target: Net | Memory): boolean {
  return 'kind' in target && (target.port === 'input' || target.kind === 'parameter');
}

/** Labels become `localparam`s, so they share the module's names. */
function checkLabels(module: Module): void {
  const taken = new Set([...namesIn(module), ...(module.clock ? [] : ['clk'])]);
  const seen = new Map<string, string>();
  for (const { name, value, width } of labelsIn(module)) {
    const meaning = `${value} in ${width} bits`;
    checkName(name);
    if (taken.has(name) || (seen.get(name) ?? meaning) !== meaning) fail(`${name} has two meanings in ${module.name}`);
    seen.set(name, meaning);
  }
}

function checkCombinational(body: Block): void {
  const reads = netsReadBy(body);
  for (const statement of statementsIn(body)) {
    if (statement.kind !== 'set') continue;
    const { net, origin } = statement;
    if (reads.has(net)) fail(`combinational loop: the block that sets ${net.name} also reads it`, origin);
    if (!alwaysSets(body, net))
      fail(`${net.name} is undriven on some path, which makes a latch. Set it first.`, origin);
  }
}

function alwaysSets(block: Block, net: Net): boolean {
  return block.some((statement) => {
    if (statement.kind === 'set') return statement.net === net;
    const branches = possibleBranches(statement);
    return branches.length > 0 && branches.every((branch) => alwaysSets(branch, net));
  });
}

function possibleBranches(statement: Statement): Block[] {
  const branches = branchesOf(statement);
  const exhaustive =
    statement.kind === 'switch' &&
    new Set(statement.cases.map(({ match }) => match.value)).size === 2 ** statement.subject.width;
  return exhaustive ? branches.slice(0, -1) : branches;
}

function checkConstant(net: Net, value: Expr, origin: Origin = net.origin): void {
  const varies = (expr: Expr): boolean => expr.op === 'read' || ('net' in expr && isSignal(expr.net));
  if (subexpressions(value).some(varies)) fail(`${net.name} may depend only on numbers and parameters`, origin);
}
