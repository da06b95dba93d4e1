import { DEFAULT_SIZE, type Rule } from '../rules/index.ts';
import { type Collector, UNHEARD } from './collection.ts';
import { infoOf, LineBuilder, type LineDetails } from './line-builder.ts';
import { playWords, wordsOf } from './move-words.ts';
import { ruleNamed } from './rule-names.ts';
import { fold } from './typed-text.ts';
import { elementsOf, type XmlElement } from './xml-elements.ts';

export const RIF_START = /<(?:database|games)[\s>]|<game\s[^<>]{0,999}>\s{0,99}<move>/i;

const RESULTS: Readonly<Record<number, string>> = { 1: 'B+', 0: 'W+', 0.5: '0' };

interface Row {
  readonly name: string | undefined;
  readonly date: string | undefined;
  readonly ruleId: string | undefined;
  readonly rule: Rule | undefined;
}

export function readRif(text: string, collector: Collector): void {
  const rows = readTables(text);
  let end = 0;
  for (const game of elementsOf(text, ['game'], collector)) {
    const { offset, source, children, faultOffset } = game;
    const line = new LineBuilder(DEFAULT_SIZE, collector);
    collector.begin(offset);
    playWords(wordsOf(fold(children.get('move') ?? ''), offset + source.search(/<move>/i) + '<move>'.length), line);
    end = offset + source.length;
    const hasItsMoves =
      line.length > 0 && faultOffset !== undefined && /<\/move>/i.test(text.slice(offset, faultOffset));
    if (hasItsMoves) collector.report('bad-xml', faultOffset, 'note');
    else if (faultOffset !== undefined) line.stop('bad-xml', faultOffset);
    collector.end(line.entry(detailsOf(game, rows)));
  }
  if (/<games>/i.test(text) && !/<\/games\s*>/i.test(text.slice(end)) && end < text.length) {
    collector.report('cut-short', text.length, 'nothing');
  }
}

/** By table and id, as in `player 17`. The tables may come after the games. */
function readTables(text: string): Map<string, Row> {
  const rows = new Map<string, Row>();
  for (const element of elementsOf(text, ['player', 'tournament', 'rule', 'opening'], UNHEARD)) {
    const { id, name, surname, start, year, rule } = element.attributes;
    rows.set(`${element.name} ${id}`, {
      name: [name, surname].filter(Boolean).join(' '),
      date: start || year,
      ruleId: rule,
      rule: element.name === 'rule' ? ruleOf(name ?? '') : undefined,
    });
  }
  return rows;
}

/** RenjuNet's gomoku is the standard game, and all its other rules are ways to open a game of renju. */
function ruleOf(name: string): Rule {
  return ruleNamed(name) ?? (/gomoku/i.test(name) ? 'standard' : 'renju');
}

function detailsOf({ attributes, children }: XmlElement, rows: ReadonlyMap<string, Row>): LineDetails {
  const { black, white, tournament, round, bresult, opening, swap, alt } = attributes;
  const event = rows.get(`tournament ${tournament}`);
  const rule = rows.get(`rule ${attributes.rule ?? event?.ruleId}`);
  const openingName = rows.get(`opening ${opening}`)?.name;
  const remarks = [
    children.get('info')?.trim(),
    openingName && `Opening: ${openingName}`,
    swap && `Swap: ${swap}`,
    alt && `Alternatives: ${alt}`,
  ];
  return {
    rule: rule?.rule,
    comment: remarks.filter(Boolean).join('\n'),
    info: infoOf({
      black: rows.get(`player ${black}`)?.name,
      white: rows.get(`player ${white}`)?.name,
      result: bresult ? RESULTS[Number(bresult.replace(',', '.'))] : undefined,
      date: event?.date,
      event: event?.name,
      round,
      ruleName: rule?.name,
    }),
  };
}
