// The arguments of functions and tasks.
import { isEmpty, type Span } from '../code.ts';
import { connectionsIn, type Declared, directionOf } from '../declarations.ts';
import { type Draft, joined, type Mend, verilog } from '../draft.ts';
import { wordsOf } from '../keywords.ts';
import { routineOf } from '../scopes.ts';
import { portFor } from './instances.ts';
import { bitsOf, Types } from './types.ts';

/** Their results depend on the width that they are worked out in. */
const WIDENED = wordsOf('+ - * / % ** << <<< >> >>> ~ ~^ ^~');
const NOT_BITS = wordsOf('real realtime string');

interface Call {
  readonly name: string;
  /** Inside its brackets. */
  readonly list: Span;
  readonly ports: readonly Declared[];
}

function callsIn({ code, scopes, nodes }: Draft): Call[] {
  return nodes.flatMap((routine) => {
    const own = routine.kind === 'routine' && routineOf(code, routine);
    if (!own) return [];
    // A name in the header's list is an input unless it says otherwise.
    const isPort = (declared: Declared): boolean => declared.node === undefined || directionOf(declared) !== undefined;
    const ports = scopes.declared.filter((each) => each.at > own.at && each.at < routine.to && isPort(each));
    ports.sort((a, b) => a.at - b.at);
    return code
      .places(own.name)
      .filter(
        (call) => call !== own.at && code.word(call + 1) === '(' && scopes.all(call).some(({ at }) => at === own.at),
      )
      .map((call) => ({ name: own.name, list: code.inside(call + 1), ports }));
  });
}

/** Yosys takes arguments only by position, so those of `f(.b(x), .a(y))` are put in order. */
export const orderArguments: Mend = (draft) => {
  for (const { name: routine, list, ports } of callsIn(draft)) {
    const given = connectionsIn(draft.code, list);
    const firstNamed = given.findIndex(({ name }) => name !== undefined);
    // Anything that is not understood is left for Yosys to point at.
    if (
      firstNamed < 0 ||
      given.slice(firstNamed).some(({ from, to, value }) => value.from !== from + 3 || value.to !== to - 1)
    )
      continue;
    const values = new Map<Declared, Span>();
    for (const [position, argument] of given.entries()) {
      const { name, from, value } = argument;
      const port = portFor(ports, argument, position);
      if (!port && name) draft.report('noSuchArgument', from, routine, name);
      else if (!port) draft.report('tooManyConnections', from, routine, ports.length);
      else if (values.has(port)) draft.report('connectedTwice', from, port.name);
      else if (!isEmpty(value)) values.set(port, value);
    }
    for (const port of ports) if (!values.has(port)) draft.report('missingArgument', list.from - 1, routine, port.name);
    draft.replace(
      list,
      joined(
        ports.map((port) => values.get(port) ?? 0),
        ',',
      ),
    );
  }
};

/**
 * Yosys works out a constant argument at its own width, and not at that of the input which takes it. So `f(4'd15 + 4'd1)`
 * loses its carry, in silence. Adding a zero that is as wide as the input widens it, and keeps its sign.
 */
export const widenArguments: Mend = (draft) => {
  const { code } = draft;
  const types = new Types(draft);
  const needsWidth = ({ from, to }: Span): boolean => {
    for (let at = from; at < to; at = code.word(at) === '(' ? at + 1 : code.after(at))
      if (WIDENED.has(code.word(at))) return true;
    return false;
  };
  for (const { list, ports } of callsIn(draft)) {
    for (const [place, argument] of code.split(list).entries()) {
      const port = ports[place];
      if (!port || code.word(argument.from) === '.' || !needsWidth(argument)) continue;
      if ((directionOf(port) ?? 'input') !== 'input' || port.words.some((word) => NOT_BITS.has(word))) continue;
      draft.replace(argument, verilog`((${argument}) + $signed({(${bitsOf(types.of(port))}){1'b0}}))`);
    }
  }
};
