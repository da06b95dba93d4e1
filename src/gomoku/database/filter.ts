import { type Colour, type NamedOpening, RULES, type Rule } from '../rules/index.ts';
import { type Block, FIELD, openingNumber, ROW } from './block.ts';
import { dayOf, RESULTS } from './game.ts';

/** `won` and `lost` are the player's. */
export const RESULT_FILTERS = [...RESULTS, 'won', 'lost'] as const;

export interface Filter {
  readonly player?: string;
  /** The player's. */
  readonly colour?: Colour;
  readonly event?: string;
  /** A year, a month or a day, as in `2026-12`. Both ends count. */
  readonly from?: string;
  readonly to?: string;
  readonly rule?: Rule;
  readonly result?: (typeof RESULT_FILTERS)[number];
  readonly opening?: NamedOpening;
}

/** Whether a block's game passes. */
export type Sieve = (block: Block) => (index: number) => boolean;

export const isDate = (text: string): boolean => /^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?$/.test(text);

/** Its words in order, with no capitals or accents. So `Oll, Tõnu` and `tonu oll` are the same. */
function folded(text: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain
    .split(/[\s,]+/)
    .filter(Boolean)
    .sort()
    .join(' ');
}

/** A name comes up in many blocks, and is folded once. */
const foldedTexts = new WeakMap<Block, readonly string[]>();
const foldedByText = new Map<string, string>();

function foldedTextsOf(block: Block): readonly string[] {
  const fold = (text: string): string =>
    foldedByText.get(text) ?? (foldedByText.set(text, folded(text)).get(text) as string);
  const texts = foldedTexts.get(block) ?? block.texts.map(fold);
  foldedTexts.set(block, texts);
  return texts;
}

/** Marks the texts of a block that have every word. If a game has just that name, longer names do not count. */
function textMatcher(blocks: readonly Block[], wanted: string, fields: readonly number[]): (block: Block) => boolean[] {
  const name = folded(wanted);
  const isWhole = blocks.some((block) => {
    const texts = foldedTextsOf(block);
    if (!texts.includes(name)) return false;
    for (let row = 0; row < block.rows.length; row += ROW)
      if (fields.some((field) => texts[block.rows[row + field]] === name)) return true;
    return false;
  });
  const words = name.split(' ');
  return (block) =>
    foldedTextsOf(block).map((text) => (isWhole ? text === name : words.every((word) => text.includes(word))));
}

export function sieveFor(blocks: readonly Block[], filter: Filter): Sieve {
  const { colour, result } = filter;
  const playersIn = filter.player?.trim() ? textMatcher(blocks, filter.player, [FIELD.black, FIELD.white]) : undefined;
  const eventsIn = filter.event?.trim() ? textMatcher(blocks, filter.event, [FIELD.event]) : undefined;
  const [first, last] = [
    filter.from ? dayOf(filter.from) : filter.to ? 1 : 0,
    filter.to ? dayOf(filter.to, 99) : Infinity,
  ];
  const [rule, opening] = [filter.rule ? RULES.indexOf(filter.rule) + 1 : 0, openingNumber(filter.opening)];
  const numberOf = (own: Colour, other: Colour): number =>
    result ? RESULTS.indexOf(result === 'won' ? own : result === 'lost' ? other : result) + 1 : 0;
  const [asBlack, asWhite] = [numberOf('black', 'white'), numberOf('white', 'black')];

  return (block) => {
    const { rows } = block;
    const [players, events] = [playersIn?.(block), eventsIn?.(block)];
    const sits = (row: number, field: number, wanted: number): boolean =>
      (!players || players[rows[row + field]]) && (wanted === 0 || rows[row + FIELD.result] === wanted);
    return (index) => {
      const row = ROW * index;
      const day = rows[row + FIELD.day];
      return (
        day >= first &&
        day <= last &&
        (rule === 0 || rows[row + FIELD.rule] === rule) &&
        (opening === 0 || rows[row + FIELD.opening] === opening) &&
        (!events || events[rows[row + FIELD.event]]) &&
        ((colour !== 'white' && sits(row, FIELD.black, asBlack)) ||
          (colour !== 'black' && sits(row, FIELD.white, asWhite)))
      );
    };
  };
}
