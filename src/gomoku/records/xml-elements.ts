import { SaxesParser } from 'saxes';
import type { Reporter } from './collection.ts';
import { LIMITS } from './limits.ts';

export interface XmlElement {
  /** In lower case, as are the names of attributes and children. */
  readonly name: string;
  readonly offset: number;
  readonly source: string;
  readonly attributes: Record<string, string | undefined>;
  /** The text of each child. */
  readonly children: Map<string, string>;
  /** Where it stops being XML, if it does. */
  readonly faultOffset: number | undefined;
}

/** An ampersand that starts no entity of XML's own would make the parser swallow all up to the next semicolon. */
const BARE_AMPERSAND = /&(?!(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});)/g;
const SECTION_ENDS: Readonly<Record<string, string>> = { '<!--': '-->', '<![CDATA[': ']]>' };

/**
 * The elements with these names, which must not hold one another. XML gives up on a whole file at its first fault, so
 * each element is parsed alone, and a damaged one costs only itself.
 */
export function* elementsOf(text: string, names: readonly string[], reporter: Reporter): Generator<XmlElement> {
  const starts = new RegExp(`<!--|<!\\[CDATA\\[|<(${names.join('|')})(?=[\\s/>])`, 'gi');
  const ends = new RegExp(`^<[^<>]*/>|</(?:${names.join('|')})\\s*>`, 'i');
  const neverClosed = new Set<string>();
  const nextStart = (): RegExpExecArray | null => {
    for (let found = starts.exec(text); found; found = starts.exec(text)) {
      if (found[1]) return found;
      const closer = SECTION_ENDS[found[0].toUpperCase()];
      const end = neverClosed.has(closer) ? -1 : text.indexOf(closer, found.index);
      if (end < 0) neverClosed.add(closer);
      else starts.lastIndex = end;
    }
    return null;
  };
  const parse = elementParser();
  for (let start = nextStart(); start && !reporter.isRefused; ) {
    const next = nextStart();
    const whole = text.slice(start.index, next?.index);
    const name = start[1].toLowerCase();
    const end = ends.exec(whole);
    const source = end ? whole.slice(0, end.index + end[0].length) : whole;
    if (source.length <= LIMITS['too-long']) yield parse(name, source, start.index);
    else if (end) reporter.refuse('too-long', start.index);
    else yield parse(name, source.slice(0, LIMITS['too-long']), start.index);
    start = next;
  }
}

function elementParser(): (name: string, source: string, offset: number) => XmlElement {
  let attributes: Record<string, string> | undefined;
  let children = new Map<string, string>();
  let child: string | undefined;
  let depth = 0;
  let fault: number | undefined;
  const addText = (text: string): void => {
    if (child !== undefined && depth > 1) children.set(child, (children.get(child) ?? '') + text);
  };
  const newParser = (): SaxesParser => {
    const made = new SaxesParser();
    made.on('opentag', (tag) => {
      if (++depth === 2) child = tag.name.toLowerCase();
      if (attributes) return;
      attributes = {};
      for (const name in tag.attributes) attributes[name.toLowerCase()] = tag.attributes[name];
    });
    made.on('closetag', () => depth--);
    made.on('text', addText);
    made.on('cdata', addText);
    return made;
  };
  let parser = newParser();
  return (name, source, offset) => {
    [attributes, children, child, depth, fault] = [undefined, new Map(), undefined, 0, undefined];
    try {
      parser.write(source.replace(BARE_AMPERSAND, '&amp;').replace(/[^\P{Cc}\t\n\r]/gu, ' ')).close();
    } catch {
      fault = offset + Math.max(0, Math.min(parser.position, source.length) - 1);
      parser = newParser();
    }
    return { name, offset, source, attributes: attributes ?? {}, children, faultOffset: fault };
  };
}
