// A run of tokens with no blanks, in which brackets are paired.
import type { Place } from '../yosys/problem.ts';
import type { Token } from './tokens.ts';

/** Indexes of tokens. `to` is past the last. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
  ["'{", '}'],
]);

export const isEmpty = ({ from, to }: Span): boolean => to <= from;

export const one = (at: number): Span => ({ from: at, to: at + 1 });
export const holds = ({ from, to }: Span, at: number): boolean => from <= at && at < to;

export class Code {
  /** For a bracket, the index of its partner. Any other token is its own. */
  private readonly partners: Int32Array;
  private byName?: Map<string, number[]>;

  constructor(readonly tokens: readonly Token[]) {
    this.partners = new Int32Array(tokens.length);
    const open: number[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const { text } = tokens[at];
      this.partners[at] = at;
      if (CLOSERS.has(text)) open.push(at);
      else if (text === 'endmodule') open.length = 0;
      else if (open.length > 0 && text === CLOSERS.get(this.word(open[open.length - 1]))) {
        this.partners[at] = open.pop() as number;
        this.partners[this.partners[at]] = at;
      }
    }
  }

  get all(): Span {
    return { from: 0, to: this.tokens.length };
  }

  word(at: number): string {
    return this.tokens[at]?.text ?? '';
  }

  isName(at: number): boolean {
    return this.tokens[at]?.kind === 'name';
  }

  place(at: number): Required<Place> {
    const { file, line } = this.tokens[Math.min(at, this.tokens.length - 1)];
    return { file, line };
  }

  partner(at: number): number {
    return this.partners[at] ?? at;
  }

  /** The index past a token, or past all that it opens. */
  after(at: number): number {
    return Math.max(at, this.partner(at)) + 1;
  }

  inside(at: number): Span {
    return { from: at + 1, to: Math.max(at + 1, this.partner(at)) };
  }

  /** The first such token outside brackets, or the span's end. */
  find({ from, to }: Span, ...words: string[]): number {
    let at = from;
    while (at < to && !words.includes(this.word(at))) at = this.after(at);
    return Math.min(at, to);
  }

  /** The first colon that belongs to no `?`, or the span's end. */
  colon({ from, to }: Span): number {
    let questions = 0;
    for (let at = from; at < to; at = this.after(at)) {
      if (this.word(at) === '?') questions++;
      else if (this.word(at) === ':' && questions-- === 0) return at;
    }
    return to;
  }

  /** The `:`, `+:` or `-:` that makes an index a slice, or the span's end. */
  sliceMark(index: Span): number {
    return Math.min(this.colon(index), this.find(index, '+:', '-:'));
  }

  split(span: Span, separator = ','): Span[] {
    const parts: Span[] = [];
    if (isEmpty(span)) return parts;
    for (let from = span.from; from <= span.to; from = parts[parts.length - 1].to + 1)
      parts.push({ from, to: this.find({ from, to: span.to }, separator) });
    return parts;
  }

  /** What is inside each of the square brackets that follow each other from here. */
  indexes(from: number): Span[] {
    const found: Span[] = [];
    for (let at = from; this.word(at) === '[' && this.partner(at) > at; at = this.after(at))
      found.push(this.inside(at));
    return found;
  }

  pastIndexes(from: number): number {
    return (this.indexes(from).at(-1)?.to ?? from - 1) + 1;
  }

  /** Every such token, in brackets too. */
  where({ from, to }: Span, isWanted: (word: string, at: number) => boolean): number[] {
    const found: number[] = [];
    for (let at = from; at < to; at++) if (isWanted(this.word(at), at)) found.push(at);
    return found;
  }

  /** Wherever a name is written. */
  places(name: string): readonly number[] {
    if (!this.byName) {
      this.byName = new Map();
      for (const [at, { kind, text }] of this.tokens.entries())
        if (kind === 'name' && !this.byName.get(text)?.push(at)) this.byName.set(text, [at]);
    }
    return this.byName.get(name) ?? [];
  }

  /** Without any round brackets that are around all of it. */
  bare(span: Span): Span {
    const isWrapped = this.word(span.from) === '(' && this.partner(span.from) === span.to - 1;
    return isWrapped ? this.bare(this.inside(span.from)) : span;
  }

  /** With a space wherever the source has a gap. */
  text({ from, to }: Span): string {
    let text = '';
    for (let at = from; at < to; at++) {
      const [last, token] = [this.tokens[at - 1], this.tokens[at]];
      const isJoined = at === from || (token.from > 0 && last.from + last.text.length === token.from);
      text += isJoined ? token.text : ` ${token.text}`;
    }
    return this.word(to - 1).startsWith('\\') && text ? `${text} ` : text;
  }
}
