import { isSize, pointAt } from '../rules/index.ts';
import type { Collector } from './collection.ts';
import { LineBuilder, type LineDetails } from './line-builder.ts';
import { infoOf } from './record.ts';
import { ruleNamed } from './rule-names.ts';
import { type Line, linesOf } from './typed-text.ts';

export const PSQ_HEADER = /piskvorky\s{0,9}(\d+)\s{0,9}x\s{0,9}(\d+)(?:[\s,;]{1,9}\d+:\d+[\s,;]{1,9}(\d))?/i;

const REC_SIZE = 20;
/** Perhaps after a move number, and perhaps before a time. */
const MOVE = /^(?:\d+[.):]\s*)?(-?\d+)(?:\s*[,;]\s*|\s+)(-?\d+)(?:[\s,;]+-?\d+)?[\s,;]*$/;
/** More like a damaged move than a name. */
const BROKEN_MOVE = /^\w{0,3}\s{0,9},\s{0,9}\w{0,3}\s{0,9}(,|$)|^[1-9]\d?$/;
const STATUS = /^-?\d+$/;
const VERDICT = /^([012])\s*,\s*(\D.*)$/;
/** Two names, a status and the judge's verdict. */
const FOOTER_LINES = 4;

/** Moves run to the first line that is not one. If more follow, that line was damaged, and is no footer. */
class Body {
  readonly footer: Line[] = [];

  constructor(
    readonly moves: LineBuilder,
    private readonly origin: number,
  ) {}

  add(line: Line): void {
    const text = line.text.trim();
    const [, x, y] = MOVE.exec(text) ?? [];
    const [first] = this.footer;
    if (x !== undefined && !first) {
      this.moves.play(pointAt(Number(x) - this.origin, Number(y) - this.origin, this.moves.size), line.offset, text);
      return;
    }
    const hasEnded = this.footer.some((earlier) => /^(-1|0)\s*$/.test(earlier.text));
    if (x !== undefined && !hasEnded) this.moves.stop('not-a-point', first.offset, first.raw.trim());
    else if (!first && BROKEN_MOVE.test(text)) this.moves.stop('not-a-point', line.offset, text);
    if (this.footer.length < FOOTER_LINES) this.footer.push(line);
  }
}

/** Several files may have been joined into one. */
export function readPsq(text: string, collector: Collector): void {
  let game: { body: Body; firstSeat: number } | undefined;
  const finish = (): void => game && collector.end(game.body.moves.entry(detailsOf(game.body.footer, game.firstSeat)));
  for (const line of linesOf(text, collector)) {
    const header = PSQ_HEADER.exec(line.text);
    if (!header) {
      game?.body.add(line);
      continue;
    }
    finish();
    collector.begin(line.offset);
    const [width, height, firstSeat] = header.slice(1).map(Number);
    game =
      isSize(width) && width === height
        ? { body: new Body(new LineBuilder(width, collector), 1), firstSeat }
        : undefined;
    if (game) continue;
    collector.report('bad-size', line.offset + header.index, 'game', `${header[1]}x${header[2]}`);
    collector.end();
  }
  finish();
}

/** Names are in the order of the seats, and either seat may have begun. */
function detailsOf(footer: readonly Line[], firstSeat: number): LineDetails {
  const status = footer.findIndex((line) => STATUS.test(line.text.trim()));
  const names = status === 2 ? footer.slice(0, 2).map((line) => line.raw) : [];
  const [black, white] = firstSeat === 1 ? names.reverse() : names;
  const [, winner, event] = VERDICT.exec(footer[status + 1]?.text.trim() ?? '') ?? [];
  const results = firstSeat === 1 ? ['0', 'W+', 'B+'] : ['0', 'B+', 'W+'];
  return { info: infoOf({ black, white, event, result: results[Number(winner)] }), rule: ruleNamed(event) };
}

/** Two names, then a move with its time. Without the names, it could be a `.psq` that has lost its header. */
export function looksLikeRec(lines: readonly Line[]): boolean {
  const first = lines.findIndex(({ text }) => MOVE.test(text.trim()));
  return first >= 2 && lines[first].text.split(/[,;]/).length >= 3;
}

export function readRec(text: string, collector: Collector): void {
  const body = new Body(new LineBuilder(REC_SIZE, collector), 0);
  let names: string[] = [];
  let hasBegun = false;
  collector.begin(0);
  for (const line of linesOf(text, collector)) {
    hasBegun ||= MOVE.test(line.text.trim()) || (names.length === 2 && BROKEN_MOVE.test(line.text.trim()));
    if (hasBegun) body.add(line);
    else names = [...names.slice(-1), line.raw];
  }
  const [black, white] = names.length === 2 ? names : [];
  collector.end(body.moves.entry({ info: infoOf({ black, white }) }));
}
