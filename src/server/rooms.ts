import { SEATS } from '../gomoku/match/index.ts';
import { newCode } from '../link/invitation.ts';
import { EXPIRY_MS } from '../link/limits.ts';
import { type Game, makeGameData, parseGame } from './game.ts';
import { Room } from './room.ts';
import { type Row, type Store, StoreError } from './store.ts';
import { Uptime } from './uptime.ts';

/** While a clock runs, the uptime is saved this often: a crash gives the thinker back at most this much. */
const UPTIME_SAVED_EVERY_MS = 1000;
const SWEEP_EVERY_MS = 60_000;
/** After a commit, changes gather for this long. A fast disk would otherwise be sent a commit for nearly every move. */
const REST_MS = 5;

type AfterCommit = (error: StoreError | undefined) => void;

/**
 * The open games, and the finished ones that someone is looking at. Changes are gathered until the event loop has
 * read all waiting messages, and share one commit. Nobody hears of a change before it is on the disk.
 */
export class Rooms {
  readonly uptime: Uptime;
  readonly #byCode = new Map<string, Room>();
  readonly #open = new Set<Room>();
  readonly #touched = new Set<Room>();
  readonly #unsaved = new Set<Room>();
  #deletions: string[] = [];
  #waiting: AfterCommit[] = [];
  #commit: NodeJS.Immediate | undefined;
  #rest: NodeJS.Timeout | undefined;
  #savedAt: number;
  #sweptAt = -Infinity;
  #triedAt = 0;

  constructor(
    private readonly store: Store,
    /** Hears of the first failure of a run of them. */
    private readonly onFailure: (error: StoreError) => void,
  ) {
    this.uptime = new Uptime(store.uptime());
    this.#savedAt = this.uptime.now();
    for (const row of store.openGames()) this.#load(row);
    store.startWriting();
  }

  get openCount(): number {
    return this.#open.size;
  }

  /** Whether an address may open one more game. At its limit, its oldest invitation that nobody has open gives way. */
  makeRoomFor(address: string, limit: number): boolean {
    const own = [...this.#open].filter(({ creator }) => creator === address);
    if (own.length < limit) return true;
    const unattended = own.find(
      ({ game, saved, visitors }) => game === saved && game.match.isVacant && visitors.size === 0,
    );
    if (unattended) this.#delete(unattended);
    return unattended !== undefined;
  }

  /** The games under way that have at least this many of their players connected. */
  inPlay(players: number): number {
    return [...this.#open].filter(
      (room) => room.isUnderWay && SEATS.filter((seat) => room.isOnline(seat)).length >= players,
    ).length;
  }

  find(code: string): Room | undefined {
    const row = this.#byCode.has(code) || this.#deletions.includes(code) ? undefined : this.store.find(code);
    return row ? this.#load(row) : this.#byCode.get(code);
  }

  /** The open game that this token created, so that a `create` sent twice makes one game. */
  hostedBy(tokenHash: string): Room | undefined {
    for (const room of this.#open) if (room.game.sitters.one.tokenHash === tokenHash) return room;
    return undefined;
  }

  create(game: Game, creator: string): Room {
    let code = newCode();
    while (this.#byCode.has(code) || this.store.find(code)) code = newCode();
    const room = new Room(code, game, Date.now(), this.uptime.now());
    room.creator = creator;
    this.#byCode.set(code, room);
    this.change(room, game);
    return room;
  }

  change(room: Room, game: Game): void {
    room.game = game;
    room.seenAt = Date.now();
    this.#index(room);
    this.#unsaved.add(room);
    this.touch(room);
  }

  /** Its visitors will be told how things stand, after the next commit. */
  touch(room: Room): void {
    this.#touched.add(room);
    this.#schedule();
  }

  /** Callbacks are called in order, after the visitors have been told. */
  afterCommit(callback: AfterCommit): void {
    this.#waiting.push(callback);
    this.#schedule();
  }

  /** Ends the games whose time has run out, and deletes those that have expired. Call it several times a second. */
  tick(): void {
    const now = this.uptime.now();
    if (this.uptime.isPaused) {
      // Saving any game again shows whether the disk has recovered.
      const [room] = this.#open;
      if (room && performance.now() - this.#triedAt >= UPTIME_SAVED_EVERY_MS) this.change(room, room.game);
      return;
    }
    let isTimed = false;
    for (const room of this.#open) {
      const lapsed = room.lapsed(now);
      if (lapsed) this.change(room, lapsed);
      isTimed ||= room.isUnderWay && room.game.match.clock !== undefined;
    }
    if (now - this.#sweptAt >= SWEEP_EVERY_MS) this.#sweep(now);
    if (isTimed && now - this.#savedAt >= UPTIME_SAVED_EVERY_MS) this.flush(true);
  }

  flush(evenIfUnchanged = false): void {
    clearImmediate(this.#commit);
    this.#commit = undefined;
    const now = this.uptime.now();
    const error = evenIfUnchanged || this.#unsaved.size + this.#deletions.length > 0 ? this.#save(now) : undefined;
    for (const room of this.#unsaved) {
      if (error) room.revert();
      else room.saved = room.game;
      this.#index(room);
    }
    const [touched, waiting] = [[...this.#touched], this.#waiting];
    this.#unsaved.clear();
    this.#touched.clear();
    this.#waiting = [];
    this.#deletions = [];

    for (const room of touched) {
      room.broadcast(now);
      if (!room.saved || (room.game.match.ending && room.visitors.size === 0)) this.#forget(room);
    }
    for (const callback of waiting) callback(error);
  }

  #schedule(): void {
    if (!this.#rest) this.#commit ??= setImmediate(() => this.flush());
  }

  #startResting(): void {
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => {
      this.#rest = undefined;
      this.#schedule();
    }, REST_MS);
  }

  #save(uptime: number): StoreError | undefined {
    const rows = Array.from(this.#unsaved, ({ code, game, seenAt }) => ({
      code,
      seenAt,
      isOpen: !game.match.ending,
      data: makeGameData(game),
    }));
    const error = this.#attempt(() => this.store.commit({ rows, deletions: this.#deletions, uptime }));
    this.#savedAt = uptime;
    this.#startResting();
    if (!error && rows.length > 0) this.#setFailing(false);
    return error;
  }

  #setFailing(isFailing: boolean): void {
    this.uptime.isPaused = isFailing;
    this.#triedAt = performance.now();
  }

  #attempt(work: () => void): StoreError | undefined {
    try {
      work();
      return undefined;
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      if (!this.uptime.isPaused) this.onFailure(error);
      this.#setFailing(true);
      return error;
    }
  }

  #sweep(now: number): void {
    this.#sweptAt = now;
    const expiry = Date.now() - EXPIRY_MS;
    for (const room of this.#byCode.values()) {
      // Saving now and then keeps a game that is only being looked at from expiring after a restart.
      if (room.visitors.size > 0 && room.seenAt < expiry + EXPIRY_MS / 2) this.change(room, room.game);
      if (!room.isUnderWay && room.seenAt < expiry) this.#delete(room);
    }
    this.#attempt(() => {
      for (const code of this.store.finishedBefore(expiry)) if (!this.#byCode.has(code)) this.#deletions.push(code);
    });
    this.#schedule();
  }

  #load({ code, data, seenAt }: Row): Room {
    const game = parseGame(data);
    if (!game) throw new StoreError('damaged', this.store.path);
    const room = new Room(code, game, seenAt, this.uptime.now());
    room.saved = game;
    this.#byCode.set(code, room);
    this.#index(room);
    return room;
  }

  #index(room: Room): void {
    if (room.game.match.ending) this.#open.delete(room);
    else this.#open.add(room);
  }

  #delete(room: Room): void {
    this.#forget(room);
    this.#deletions.push(room.code);
    this.#schedule();
  }

  #forget(room: Room): void {
    this.#byCode.delete(room.code);
    this.#open.delete(room);
  }
}
