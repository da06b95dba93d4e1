// Splits the Gomocup protocol's input into commands. One with a list ends at DONE, on its own line or a later one.
import { DATABASE_LISTS, FILE_COMMANDS } from './yixin-extras.ts';

export interface ProtocolCommand {
  /** In capitals. */
  readonly name: string;
  /** The rest of its line, or the items of its list. */
  readonly words: readonly string[];
}

/** Stands for a list that another command broke off, and has its name for a word. */
export const UNFINISHED = 'UNFINISHED';

const LISTS = new Set([
  'BOARD',
  'YXBOARD',
  'SWAP2BOARD',
  'YXBLOCK',
  'YXBLOCKUNDO',
  'YXBLOCKPATH',
  'YXBLOCKPATHUNDO',
  ...[2, 3, 4, 5, 6].map((step) => `YXSOOSORVSTEP${step}`),
  ...DATABASE_LISTS,
]);
const ITEM = /^[\d-]|,/;
/** More than any board holds. */
const LONGEST_LIST = 1000;

export class CommandReader {
  #list: { name: string; words: string[] } | undefined;
  #awaitsFile = false;

  /** The commands that this line completes. */
  read(line: string): ProtocolCommand[] {
    const words = line
      .replace(/^\ufeff/, '')
      .replace(/\s*,\s*/g, ',')
      .split(/\s+/)
      .filter(Boolean);
    if (words.length === 0) return [];
    const name = words[0].toUpperCase();
    const isFile = this.#awaitsFile;
    this.#awaitsFile = !isFile && words.length === 1 && FILE_COMMANDS.includes(name);
    if (isFile) return [];
    const list = this.#list;
    if (list && (ITEM.test(name) || name === 'DONE')) return this.#extend(list, words);

    const broken = list ? [{ name: UNFINISHED, words: [list.name] }] : [];
    this.#list = LISTS.has(name) ? { name, words: [] } : undefined;
    return [...broken, ...(this.#list ? this.#extend(this.#list, words.slice(1)) : [{ name, words: words.slice(1) }])];
  }

  #extend(list: { name: string; words: string[] }, words: readonly string[]): ProtocolCommand[] {
    const end = words.findIndex((word) => word.toUpperCase() === 'DONE');
    list.words = [...list.words, ...(end < 0 ? words : words.slice(0, end))].slice(0, LONGEST_LIST);
    if (end < 0) return [];
    this.#list = undefined;
    return [list];
  }
}
