// JSON as people type it, with comments, commas to spare, and slips.
import { isDeepStrictEqual } from 'node:util';
import {
  applyEdits,
  getLocation,
  modify,
  type ParseError,
  parse,
  printParseErrorCode,
  stripComments,
} from 'jsonc-parser';

export interface TypedJson {
  /** All that could be read. */
  readonly data: unknown;
  /** The field of each slip, such as `bests.sprint`, or an empty name if it is in none. */
  readonly faults: readonly string[];
}

type Holder = Record<string | number, unknown>;

/** With more, it is some other kind of file. */
const MOST_SLIPS = 100;
const UNREADABLE: TypedJson = { data: undefined, faults: [''] };

export function parseTypedJson(text: string): TypedJson {
  const errors: ParseError[] = [];
  let data: unknown;
  try {
    data = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch {
    // Brackets nested past the depth of the stack.
    return UNREADABLE;
  }
  if (errors.length > MOST_SLIPS) return UNREADABLE;
  const faults = errors.map(({ error, offset }) => {
    const { path } = getLocation(text, offset);
    if (printParseErrorCode(error) !== 'CommaExpected') doubt(data, path);
    return path.join('.');
  });
  return { data, faults };
}

/** `earlier` is a text with no slips. If it has comments, only the fields that differ are written anew. */
export function makeTypedJson(fields: Readonly<Holder>, earlier = ''): string {
  if (stripComments(earlier) === earlier) return `${JSON.stringify(fields, undefined, 2)}\n`;
  const present: Holder = parse(earlier) ?? {};
  const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
  return Object.keys({ ...present, ...fields })
    .filter((key) => !isDeepStrictEqual(present[key], fields[key]))
    .reduce((text, key) => applyEdits(text, modify(text, [key], fields[key], options)), earlier);
}

/** The parser reads `12o`, or a value that is cut short, as far as it goes. This leaves one that no schema takes. */
function doubt(data: unknown, path: readonly (string | number)[]): void {
  const holder = path.slice(0, -1).reduce((inner, key) => inner?.[key] as Holder, data as Holder | undefined);
  const key = path.at(-1) ?? '';
  if (typeof holder === 'object' && holder !== null && ['number', 'string'].includes(typeof holder[key]))
    holder[key] = Number.NaN;
}
