// The values of the parameters and macros in a project's text, where they are plain enough to be sure of.
import { literalOf } from '../../rtl/verilog-in/constants.ts';
import type { Design } from '../../rtl/verilog-in/elaborate.ts';
import { type Outline, type OutlineModule, outlineOf } from '../../rtl/verilog-in/outline.ts';
import { isBlank, type Token, tokenize } from '../../rtl/verilog-in/tokens.ts';
import type { Place } from '../../rtl/yosys/problem.ts';

export type Sources = Pick<Design, 'sources' | 'find'>;

/** The words of one module, and what a name stands for there. */
export interface ModuleText {
  readonly words: readonly string[];
  valueOf(name: string): number | undefined;
}

interface File {
  readonly tokens: readonly Token[];
  readonly outline: Outline;
}

/** Each way in which a name is defined. */
type Definitions = Map<string, string[][]>;

const MOST_INDIRECTIONS = 64;

export class ProjectText {
  private readonly files = new Map<string, File>();
  private readonly modules = new Map<OutlineModule, ModuleText>();
  /** Macros, and parameters outside any module: in packages, and in files that are included. */
  private readonly shared: Definitions = new Map();

  constructor({ sources, find }: Sources) {
    const waiting = sources.filter(({ path }) => !path.startsWith('<'));
    for (const { path, text } of waiting) {
      if (this.files.has(path)) continue;
      const [tokens, outline] = [tokenize(text).filter((token) => !isBlank(token)), outlineOf(text)];
      this.files.set(path, { tokens, outline });
      waiting.push(...outline.includes.flatMap(({ name }) => find(name, path) ?? []));
      for (const { name, text: body } of outline.defines) define(this.shared, `\`${name}`, wordsOf(tokenize(body)));
      const isLoose = ({ line }: Token): boolean => !outline.modules.some((module) => isWithin(module, line));
      addParameters(this.shared, wordsOf(tokens.filter(isLoose)));
    }
  }

  moduleAt({ file = '', line = 0 }: Place): ModuleText | undefined {
    const { tokens = [], outline } = this.files.get(file) ?? {};
    const module = outline?.modules.find((each) => isWithin(each, line));
    if (module && !this.modules.has(module)) this.modules.set(module, this.read(module, tokens));
    return module && this.modules.get(module);
  }

  private read(module: OutlineModule, tokens: readonly Token[]): ModuleText {
    const words = wordsOf(tokens.filter(({ line }) => isWithin(module, line)));
    const own: Definitions = new Map();
    addParameters(own, words);
    // What an instance overrides may have any value.
    const settable = module.parameters.filter(({ isLocal }) => !isLocal);
    const instances = [...this.files.values()].flatMap(({ outline }) => outline.modules.flatMap((m) => m.instances));
    for (const { parameters } of instances.filter(({ type }) => type === module.name))
      for (const [at, { name }] of parameters.entries()) own.set(name || settable[at]?.name, [[]]);
    const valueAt = (name: string, depth: number): number | undefined => {
      const ways = depth > MOST_INDIRECTIONS ? [] : (own.get(name) ?? this.shared.get(name) ?? []);
      const distinct = [...new Map(ways.map((way) => [way.join(' '), way])).values()];
      return distinct.length === 1 ? evaluate(distinct[0], (other) => valueAt(other, depth + 1)) : undefined;
    };
    return { words, valueOf: (name) => valueAt(name, 0) };
  }
}

const isWithin = ({ line, lastLine }: OutlineModule, at: number): boolean => at >= line && at <= lastLine;
const wordsOf = (tokens: readonly Token[]): string[] =>
  tokens.filter((token) => !isBlank(token)).map(({ text }) => text);

function define(definitions: Definitions, name: string, words: string[]): void {
  definitions.set(name, [...(definitions.get(name) ?? []), words]);
}

export const depthChangeOf = (word: string): number => Number(/^'?[([{]$/.test(word)) - Number(/^[)\]}]$/.test(word));

function addParameters(definitions: Definitions, words: readonly string[]): void {
  let isInList = false;
  for (const [at, word] of words.entries()) {
    if (word === 'parameter' || word === 'localparam') isInList = true;
    if (word === ';') isInList = false;
    if (!isInList || word !== '=') continue;
    let end = at + 1;
    for (let depth = 0; end < words.length && (depth > 0 || !/^[,;)]$/.test(words[end])); end++)
      depth += depthChangeOf(words[end]);
    define(definitions, words[at - 1], words.slice(at + 1, end));
  }
}

/** A number or a name, or two with `+`, `-` or `<<` between them. */
function evaluate(all: readonly string[], lookUp: (name: string) => number | undefined): number | undefined {
  const words = all[0] === '(' && all.at(-1) === ')' ? all.slice(1, -1) : all;
  const [a, b] = [words[0], words[2]].map((word = '') => {
    const literal = literalOf(word);
    return literal ? Number(literal.value) : lookUp(word);
  });
  if (words.length === 1) return a;
  if (words.length !== 3 || a === undefined || b === undefined) return undefined;
  return { '+': a + b, '-': a - b, '<<': a * 2 ** b }[words[1]];
}
