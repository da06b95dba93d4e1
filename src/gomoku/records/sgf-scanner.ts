import { LIMITS } from './limits.ts';
import { fold, foldCode } from './typed-text.ts';

export interface Property {
  /** In capitals. */
  readonly name: string;
  /** With every line ending as `\n`, and no escapes but `\:` and `\\`, since a bare colon may part two values. */
  readonly values: string[];
  readonly offset: number;
}

/** A node that is exactly a move, as `;B[hh]`. Most are, and they need none of the care that the rest get. */
export interface BareMove {
  readonly kind: 'move';
  readonly offset: number;
  readonly name: string;
  readonly value: string;
}

type Token =
  | BareMove
  | {
      readonly kind: 'open' | 'close' | 'end' | 'unclosed-value' | 'swallowed-move' | 'too-long';
      readonly offset: number;
    }
  | { readonly kind: 'unexpected'; readonly offset: number; readonly found: string }
  | { readonly kind: 'node'; readonly offset: number; readonly properties: readonly Property[] };

const [OPEN, CLOSE, SEMICOLON, LEFT, RIGHT, BACKSLASH, COMMA, DOT, ZERO, NINE] = [...'();[]\\,.09'].map((character) =>
  character.charCodeAt(0),
);
const WIDE_RIGHT = '］'.charCodeAt(0);

const BARE_MOVE = /;[BW]\[[a-z][a-z]\]\r?\n?[;()]/y;
/** Inside a value, this shows that the value was never closed, and has run into the next game. */
const NEXT_GAME = /\(\s{0,9};\s{0,9}(?:GM|FF|SZ|CA|AP)\[[^\]\\]{0,40}\]/;
/** Another value, a property or the end, perhaps past some brackets. Or the end of a line of play. */
const AFTER_A_VALUE = /\s*\[|[\s;()]*(?:$|[A-Z][A-Za-z]*\s*\[|[a-z]{1,2}\[)|\s*\)\s*[\n\r)]/y;
const GOES_ON_AS_SGF = /\s*(?:[;)]|\(\s*;)/y;
const ANOTHER_VALUE = /\s*\[/y;
/** At the end of a value, this shows that it was never closed, and has taken a move's bracket for its own. */
const SWALLOWED_MOVE = /(?:; ?[BW]\[\w{0,4}|(?<![A-Za-z])[BW]\[[a-z]{2})$/;
const BROKEN_MOVE = /(?<![A-Za-z])[BW]\W{0,2}[a-z]{2}$/;
const TEXT_PROPERTIES = new Set('C GC N GN EV RO PC PB PW BT WT AN CP ON SO US'.split(' '));
const HOW_FAR_A_COMMENT_MAY_RESUME = 2000;

const isLetter = (code: number): boolean => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
/** Commas and move numbers mean nothing between properties, so they count as space. */
const isSpace = (code: number): boolean =>
  code <= 0x20 || code === COMMA || code === DOT || (code >= ZERO && code <= NINE) || code === 0x85 || code === 0x2028;

/** Splits SGF into brackets and nodes. A node's semicolon may be missing. */
export class SgfScanner {
  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  next(): Token {
    const code = this.#peek();
    const offset = this.at;
    if (offset >= this.text.length) return { kind: 'end', offset };
    if (isLetter(code)) return this.#node(offset);
    BARE_MOVE.lastIndex = offset;
    if (BARE_MOVE.test(this.text)) {
      this.at += ';B[hh]'.length;
      return { kind: 'move', offset, name: this.text[offset + 1], value: this.text.slice(offset + 3, offset + 5) };
    }
    this.at++;
    if (code === SEMICOLON) return this.#node(offset);
    if (code === OPEN || code === CLOSE) return { kind: code === OPEN ? 'open' : 'close', offset };
    return { kind: 'unexpected', offset, found: this.text[offset] };
  }

  /** The next character that is not space. */
  #peek(): number {
    for (; this.at < this.text.length; this.at++) {
      const code = foldCode(this.text.charCodeAt(this.at));
      if (!isSpace(code)) return code;
    }
    return 0;
  }

  /** A fault after some sound properties is left for the next call, so that they still count. */
  #node(start: number): Token {
    const properties: Property[] = [];
    while (isLetter(this.#peek())) {
      const offset = this.at;
      const property = this.#property(start);
      if (!('kind' in property)) properties.push(property);
      else if (properties.length === 0 || property.kind === 'too-long') return property;
      else {
        this.at = offset;
        break;
      }
    }
    return { kind: 'node', offset: start, properties };
  }

  #property(nodeStart: number): Property | Token {
    const { text, at: offset } = this;
    while (isLetter(foldCode(text.charCodeAt(this.at)))) this.at++;
    const word = text.slice(offset, this.at);
    if (word.length > LIMITS['too-long']) return { kind: 'too-long', offset };
    if (this.#peek() !== LEFT) {
      return this.at < text.length ? { kind: 'unexpected', offset, found: word } : { kind: 'end', offset: this.at };
    }
    const name = nameOf(word);
    const values: string[] = [];
    while (this.#peek() === LEFT) {
      const opening = this.at;
      const end = this.#closingBracket(TEXT_PROPERTIES.has(name));
      if (end - nodeStart > LIMITS['too-long']) return { kind: 'too-long', offset: nodeStart };
      const raw = text.slice(opening + 1, end);
      const nextGame = raw.length > 4 ? text.slice(opening + 1, end + 1).search(NEXT_GAME) : -1;
      this.at = nextGame < 0 ? end + 1 : opening + 1 + nextGame;
      if (nextGame >= 0 || end >= text.length) return { kind: 'unclosed-value', offset: opening };
      if (raw.length > 2 && SWALLOWED_MOVE.test(raw.slice(-8))) return { kind: 'swallowed-move', offset: opening };
      values.push(raw.length > 2 || raw.includes('\r') || raw[0] === '\\' ? unescaped(raw) : raw);
    }
    return { name, values, offset };
  }

  /** People type `[1]` or a lone `]` in text with no backslash, so there a bracket must be followed by SGF. */
  #closingBracket(isText: boolean): number {
    const { text } = this;
    const isWide = text.charCodeAt(this.at) !== LEFT;
    const isFollowedBy = (pattern: RegExp, at: number): boolean => {
      pattern.lastIndex = at + 1;
      return pattern.test(text);
    };
    let [unmatched, first] = [0, text.length];
    for (let at = this.at + 1; at < text.length && at - first < HOW_FAR_A_COMMENT_MAY_RESUME; at++) {
      const code = text.charCodeAt(at);
      if (code === BACKSLASH) at++;
      else if (code === LEFT) unmatched++;
      else if (code === RIGHT || (isWide && code === WIDE_RIGHT)) {
        if (!isText || isWide) return at;
        const hasPartner = unmatched > 0;
        const isFirst = first === text.length;
        const isClosed = hasPartner
          ? isFollowedBy(AFTER_A_VALUE, at) && !isFollowedBy(ANOTHER_VALUE, at)
          : isFollowedBy(AFTER_A_VALUE, at) || isFollowedBy(GOES_ON_AS_SGF, at);
        // A later bracket that ends a property or a move is not the text's.
        if (isClosed) return isFirst || !(hasPartner || BROKEN_MOVE.test(text.slice(first, at))) ? at : first;
        if (hasPartner) unmatched--;
        first = Math.min(first, at);
      }
    }
    return first;
  }
}

/** The outermost brackets that start with a node. */
export function* sgfCensus(text: string): Generator<number> {
  let [depth, isInValue] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isInValue) {
      if (code === BACKSLASH) at++;
      isInValue = code !== RIGHT;
    } else if (code === LEFT) isInValue = true;
    else if (code === CLOSE) depth = Math.max(0, depth - 1);
    else if (code === OPEN && depth++ === 0 && text.charCodeAt(at + 1) === SEMICOLON) yield at;
  }
}

/** Old files spell `AB` as `AddBlack`. */
function nameOf(word: string): string {
  if (word === 'B' || word === 'W' || /^[A-Z]+$/.test(word)) return word;
  const name = fold(word);
  return (name.length > 2 && name.replace(/[a-z]/g, '')) || name.toUpperCase();
}

function unescaped(raw: string): string {
  return /[\\\r]/.test(raw) ? raw.replace(/\r\r\n|\r\n?/g, '\n').replace(/(\\[\\:])|\\\n|\\(.)/gs, '$1$2') : raw;
}
