// Reads the two kinds of simple statement that name things: declarations and instances.
import { type Code, isEmpty, type Span } from './code.ts';
import { DIRECTIONS, GATES, NET_KINDS, wordsOf } from './keywords.ts';
import type { Node } from './syntax.ts';

export const VARIABLE_KINDS = wordsOf('reg logic bit byte int shortint longint integer time real realtime string var');
export const CONSTANT_KINDS = wordsOf('parameter localparam');
const STARTS = new Set([
  ...DIRECTIONS,
  ...NET_KINDS,
  ...VARIABLE_KINDS,
  ...CONSTANT_KINDS,
  ...wordsOf('genvar const static automatic enum struct union typedef event'),
]);

/** One name of a declaration. Its span is what lies between the commas. */
export interface Declared extends Span {
  readonly name: string;
  readonly at: number;
  /** All that is before the name, or before an earlier name whose type it shares. */
  readonly type: Span;
  /** The type's words that are outside brackets. */
  readonly words: readonly string[];
  readonly packed: readonly Span[];
  readonly unpacked: readonly Span[];
  readonly value?: Span;
  /** The statement. A list in a header has none. */
  readonly node?: Node;
}

export const directionOf = ({ words }: Declared): string | undefined => words.find((word) => DIRECTIONS.has(word));
export const isConstant = ({ words }: Declared): boolean => words.some((word) => CONSTANT_KINDS.has(word));

export function declaredInList(code: Code, list: Span, node?: Node): Declared[] {
  const found: Declared[] = [];
  for (const part of code.split(list)) {
    const equals = code.find(part, '=');
    let at = equals - 1;
    while (at > part.from && code.word(at) === ']' && code.partner(at) < at) at = code.partner(at) - 1;
    if (at < part.from || !(code.isName(at) || code.tokens[at].kind === 'keyword')) continue;
    const type = at === part.from && found.length > 0 ? found[found.length - 1].type : { from: part.from, to: at };
    const words: string[] = [];
    for (let word = type.from; word < type.to; word = code.after(word)) words.push(code.word(word));
    const braces = code.find(type, '{');
    const bracket = code.find(braces < type.to ? { from: braces, to: type.to } : type, '[');
    const [packed, unpacked] = [bracket < type.to ? code.indexes(bracket) : [], code.indexes(at + 1)];
    const value = equals < part.to ? { from: equals + 1, to: part.to } : undefined;
    found.push({ from: part.from, to: part.to, name: code.word(at), at, type, words, packed, unpacked, value, node });
  }
  return found;
}

export function isDeclaration(code: Code, { kind, word, from }: Node): boolean {
  if (kind !== 'simple') return false;
  if (STARTS.has(word)) return true;
  const name = code.pastIndexes(from + (code.word(from + 1) === '::' ? 3 : 1));
  return code.isName(from) && code.isName(name) && [';', ',', '='].includes(code.word(code.pastIndexes(name + 1)));
}

export const declaredBy = (code: Code, node: Node): Declared[] =>
  isDeclaration(code, node) ? declaredInList(code, node.head, node) : [];

/** The insides of the brackets of a module's or a routine's header. */
export function listsOf(code: Code, { head }: Node): { readonly parameters?: Span; readonly ports?: Span } {
  const hash = code.find(head, '#');
  const parameters = hash < head.to && code.word(hash + 1) === '(' ? code.inside(hash + 1) : undefined;
  const open = code.find({ from: parameters ? parameters.to + 1 : head.from, to: head.to }, '(');
  return { parameters, ports: open < head.to ? code.inside(open) : undefined };
}

/** `.name(value)`, or a value that goes by its position. */
export interface Connection extends Span {
  readonly name?: string;
  readonly value: Span;
}

export interface Instance {
  readonly type: string;
  /** Empty where it has none. */
  readonly name: string;
  /** Of its name, or of the bracket before which that would be. */
  readonly at: number;
  readonly range?: Span;
  readonly parameters: readonly Connection[];
  readonly list: Span;
  readonly connections: readonly Connection[];
  readonly node: Node;
}

export function connectionsIn(code: Code, list: Span): Connection[] {
  return code.split(list).map((part) => {
    if (code.word(part.from) !== '.') return { ...part, value: part };
    const value = code.word(part.from + 2) === '(' ? code.inside(part.from + 2) : { from: part.from + 1, to: part.to };
    return { ...part, name: code.word(part.from + 1), value };
  });
}

export function instancesBy(code: Code, node: Node): Instance[] {
  const { kind, head, isProcedural } = node;
  const type = code.word(head.from);
  if (kind !== 'simple' || isProcedural || isEmpty(head) || !(code.isName(head.from) || GATES.has(type))) return [];
  const hasHash = code.word(head.from + 1) === '#';
  const values =
    code.word(head.from + 2) === '(' ? code.inside(head.from + 2) : { from: head.from + 2, to: head.from + 3 };
  const parameters = hasHash ? connectionsIn(code, values) : [];
  return code.split({ from: hasHash ? code.after(head.from + 2) : head.from + 1, to: head.to }).flatMap(({ from }) => {
    const name = code.word(from) === '(' ? '' : code.word(from);
    const open = name ? code.pastIndexes(from + 1) : from;
    if (code.word(open) !== '(') return [];
    const [list, [range]] = [code.inside(open), name ? code.indexes(from + 1) : []];
    return [{ type, name, at: from, range, parameters, list, connections: connectionsIn(code, list), node }];
  });
}
