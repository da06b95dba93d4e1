import { DEFAULT_SIZE, fail, isSize, type Result } from '../rules/index.ts';
import { type Collection, Collector, type Format, UNHEARD } from './collection.ts';
import { decode } from './decode.ts';
import { encodingNamed } from './encodings.ts';
import type { RecordError } from './errors.ts';
import { MAX_PREAMBLE, MAX_RECORD_BYTES } from './limits.ts';
import { layoutOf, readMoves } from './moves-reader.ts';
import { looksLikeOffsets, readOffsets } from './offsets-reader.ts';
import { looksLikeRec, PSQ_HEADER, readPsq, readRec } from './piskvork-reader.ts';
import { PLAYOK_START, readPlayOk } from './playok-reader.ts';
import { looksLikePos, readPos } from './pos-reader.ts';
import { hasRenLibHeader, readRenLib } from './renlib-reader.ts';
import { RIF_START, readRif } from './rif-reader.ts';
import { readSgf, SGF_START } from './sgf-reader.ts';
import { fold, linesOf, locator } from './typed-text.ts';
import { readSav, savHeaderOf } from './yixin-reader.ts';

interface ReadOptions {
  /** Overrides what the file says or seems to be. */
  readonly encoding?: string;
  /** The file's. It only helps to explain a damaged file of a format that has no signature. */
  readonly name?: string;
  /** For a record that does not give its own. */
  readonly size?: number;
}

type Reading = Result<Collection, RecordError>;
type TextReader = (text: string, collector: Collector, usualSize: number) => void;

const SIGNED: readonly (readonly [RegExp, Format, TextReader])[] = [
  [SGF_START, 'sgf', readSgf],
  [PSQ_HEADER, 'psq', readPsq],
  [RIF_START, 'rif', readRif],
  [PLAYOK_START, 'playok', readPlayOk],
];
const ARCHIVES = ['PK\x03\x04', '\x1f\x8b\x08', 'Rar!\x1a', '7z\xbc\xaf'];
/** The first move of a RenLib library that has no header. */
const RENLIB_CENTRE = 0x78;
const LONGEST_POS = 256;
const BYTES_TO_JUDGE_BY = 1024;

/** Reads a file of any format, which it tells by the content. */
export function readRecords(bytes: Uint8Array, options: ReadOptions = {}): Reading {
  const { name = '', size = DEFAULT_SIZE } = options;
  if (bytes.length > MAX_RECORD_BYTES) return fail({ code: 'too-large' });
  if (!isSize(size)) return fail({ code: 'bad-size', found: String(size) });
  const encoding = options.encoding ? encodingNamed(options.encoding) : undefined;
  if (options.encoding && !encoding) return fail({ code: 'unknown-encoding', found: options.encoding });
  const start = String.fromCharCode(...bytes.subarray(0, BYTES_TO_JUDGE_BY));
  if (ARCHIVES.some((signature) => start.startsWith(signature))) return fail({ code: 'archive' });
  if (hasRenLibHeader(bytes)) return readRenLib(bytes, encoding);

  // The other binary files have no signature, so they must be sound from end to end, or bear the name.
  const isAscii = /^[\t\n\r -~]*$/.test(start);
  if (bytes[0] === RENLIB_CENTRE && /[^\P{Cc}\t\n\r]|^x.?[@H]/u.test(start)) {
    const library = readRenLib(bytes, encoding);
    if (isSound(library) || /\.lib$/i.test(name)) return library;
  }
  if (looksLikePos(bytes) && !isAscii) return readPos(bytes);
  const reading = readText(bytes, encoding, size);
  const isUnknown = !reading.ok && reading.error.code === 'unknown-format';
  const isNamedPos = /\.pos$/i.test(name) && bytes.length <= LONGEST_POS && !isAscii;
  return (looksLikePos(bytes) && !isSound(reading)) || (isUnknown && isNamedPos) ? readPos(bytes) : reading;
}

function isSound(reading: Reading): boolean {
  return reading.ok && reading.value.problems.length === 0;
}

function readText(bytes: Uint8Array, chosenEncoding: string | undefined, size: number): Reading {
  const { text, encoding, isClean } = decode(bytes, chosenEncoding);
  const head = text.slice(0, MAX_PREAMBLE);
  if (text.length === head.length && fold(head).trim() === '') return fail({ code: 'empty' });
  const collector = new Collector(locator(text));
  const detected = detect(head);
  if (!detected) {
    const [first] = linesOf(head, UNHEARD);
    const where = first && { place: locator(text)(first.offset), found: first.raw.slice(0, BYTES_TO_JUDGE_BY) };
    return fail({ code: 'unknown-format', ...where });
  }
  if (!isClean) collector.report('bad-text', Math.max(0, text.indexOf('\ufffd')), 'nothing', encoding);
  const [format, read] = detected;
  read(text, collector, size);
  return collector.close(format, encoding);
}

function detect(head: string): readonly [Format, TextReader] | undefined {
  const folded = fold(head);
  // A comment may quote another format, so the first signature counts.
  const [first] = SIGNED.map(([signature, ...found]) => ({ at: folded.search(signature), found }))
    .filter(({ at }) => at >= 0)
    .sort((one, other) => one.at - other.at);
  if (first) return first.found;

  // Other kinds of file have a stray "h8" in them too.
  if ((folded.match(/[^\P{Cc}\s\x85]/gu)?.length ?? 0) > folded.length / 50) return undefined;
  const lines = [...linesOf(head, UNHEARD)];
  const savStart = savHeaderOf(lines);
  if (savStart !== undefined) return ['sav', (text, collector) => readSav(text, collector, savStart)];
  if (looksLikeRec(lines)) return ['rec', readRec];
  if (looksLikeOffsets(lines)) return ['moves', readOffsets];
  const layout = layoutOf(lines);
  return layout && ['moves', (text, collector, size) => readMoves(text, collector, size, layout)];
}
