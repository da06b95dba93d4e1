import { batch, signal } from '@preact/signals';
import { LINK_KEYS, type LinkError, parseLink } from '../../gomoku/analysis/link.ts';
import { startEngine } from '../../gomoku/engine/browser.ts';
import type { RecordError } from '../../gomoku/records/index.ts';
import { type GameRecord, recordOfGame } from '../../gomoku/records/record.ts';
import { type NodeId, ROOT } from '../../gomoku/records/tree.ts';
import { DEFAULT_SIZE } from '../../gomoku/rules/index.ts';
import { keptGames, readKeptGames } from '../kept-games.ts';
import { Analyst } from './analyst.ts';
import { Autosave, nodeAt } from './autosave.ts';
import { askClerk, readFile, unpacked, WorkerDeath } from './clerk.ts';
import { Study } from './study.ts';
import { settings, View } from './view.ts';
import type { Contents } from './worker.ts';

export type Trouble =
  | { readonly code: 'record'; readonly name: string; readonly error: RecordError }
  | { readonly code: 'not-kept' | 'worker-died' }
  | { readonly code: 'failed'; readonly cause: string }
  | LinkError;

export interface OpenFile extends Contents {
  readonly file: File;
  /** The encoding that the reader chose in place of our guess. */
  readonly override: string | undefined;
  /** The game that is on the board, if it is from this file. */
  readonly shown: number | undefined;
}

/** A record on the board, with all that belongs to it alone. */
export interface Sheet {
  readonly study: Study;
  readonly analyst: Analyst;
  readonly view: View;
}

const LONGEST_MESSAGE = 5000;

type Kept = { readonly id: string; readonly savedAt: number };

/** Puts records on the board, from a file, a link or the kept games. What was there has been saved, if it was changed. */
export class Desk {
  readonly file = signal<OpenFile | undefined>(undefined);
  readonly trouble = signal<Trouble | undefined>(undefined);
  readonly opening = signal<string | undefined>(undefined);
  /** What the address should have after `?`, for a reload to come back to this record. */
  readonly query = signal('');
  autosave: Autosave | undefined;
  readonly sheet = signal(this.sheetOf(recordOfGame({ size: DEFAULT_SIZE, rule: settings.value.rule, moves: [] })));
  private requests = Promise.resolve();

  show(record: GameRecord, { query = '', kept, node }: { query?: string; kept?: Kept; node?: NodeId } = {}): void {
    const sheet = this.sheetOf(record, kept);
    // A game opens at its end, and a tree of variations at its start.
    const isOneLine = record.tree.pathTo(record.tree.endOf()).length === record.tree.count;
    sheet.study.goTo(node ?? (isOneLine ? record.tree.endOf() : ROOT));
    batch(() => {
      this.sheet.value = sheet;
      this.query.value = query;
      this.trouble.value = undefined;
      this.file.value &&= { ...this.file.value, shown: undefined };
    });
  }

  /** Opens what an address names. Tells whether it names anything. */
  follow(query: URLSearchParams): boolean {
    const id = query.get('game');
    if (id !== null) this.openKept(id, query);
    else if (LINK_KEYS.some((key) => query.has(key))) {
      const record = parseLink(query);
      if (record.ok) this.show(record.value, { query: String(query) });
      else this.trouble.value = record.error;
    } else return false;
    return true;
  }

  openText(text: string, name: string): void {
    // A record may quote a link in a comment, but a message that passes one on is short, and has no moves of SGF.
    const query =
      text.length < LONGEST_MESSAGE && !text.includes('(;') ? /#\/study\?([\w=&%-]+)/.exec(text)?.[1] : undefined;
    const isLink = query !== undefined && this.follow(new URLSearchParams(query));
    if (!isLink) this.openFile(new File([text], name), 'utf-8');
  }

  openFile(file: File, override?: string): Promise<void> {
    return this.inTurn(file.name, async () => {
      const read = await readFile(file, override);
      if (!read.ok) {
        this.trouble.value = { code: 'record', name: file.name, error: read.error };
        return;
      }
      const again = this.file.value?.file === file ? this.file.value.shown : undefined;
      this.file.value = { ...read.value, file, override, shown: undefined };
      await this.showGame(Math.min(again ?? 0, read.value.count - 1));
    });
  }

  openGame(index: number): Promise<void> {
    return this.inTurn(this.file.value?.file.name ?? '', () => this.showGame(index));
  }

  /** `link` may give the moves as well, for a game that is not kept here. */
  openKept(id: string, link?: URLSearchParams): Promise<void> {
    return this.inTurn('', async () => {
      await this.autosave?.flush();
      await readKeptGames();
      const entry = keptGames.value.get(id);
      const read = entry && (await askClerk((remote) => remote.parse(entry.sgf)));
      if (!read && link?.has('moves')) this.follow(new URLSearchParams([...link].filter(([key]) => key !== 'game')));
      else if (!read) this.trouble.value = { code: 'not-kept' };
      else if ('code' in read) this.trouble.value = { code: 'record', name: 'SGF', error: read };
      else {
        const record = unpacked(read);
        const kept = entry.kind === 'study' ? { id, savedAt: entry.savedAt } : undefined;
        this.show(record, { query: queryOf(id), kept, node: entry.place && nodeAt(record.tree, entry.place) });
      }
    });
  }

  private async showGame(index: number): Promise<void> {
    const record = await askClerk((remote) => remote.game(index));
    if (!record) throw new WorkerDeath();
    const { info } = record;
    // A study that is kept needs something to be known by.
    const name = info.name ?? (info.black || info.white ? undefined : this.file.value?.file.name);
    this.show({ ...unpacked(record), info: { ...info, name } });
    this.file.value &&= { ...this.file.value, shown: index };
  }

  private sheetOf(record: GameRecord, kept?: Kept): Sheet {
    const study = new Study(record, settings.value.rule);
    const onKept = (id: string): void => {
      if (this.sheet.value.study === study) this.query.value = queryOf(id);
    };
    this.autosave?.close();
    this.autosave = new Autosave(study, kept, onKept, (error) => this.fail(error));
    return { study, analyst: new Analyst(study, startEngine), view: new View(study) };
  }

  private inTurn(name: string, open: () => Promise<void>): Promise<void> {
    this.requests = this.requests.then(async () => {
      this.opening.value = name;
      await open().catch((error) => this.fail(error));
      this.opening.value = undefined;
    });
    return this.requests;
  }

  fail(error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    this.trouble.value = error instanceof WorkerDeath ? { code: 'worker-died' } : { code: 'failed', cause };
  }
}

export const queryOf = (id: string): string => String(new URLSearchParams({ game: id }));
