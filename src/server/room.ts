import { afterTime, recordOf, runningClock, SEATS, type Seat } from '../gomoku/match/index.ts';
import { GRACE_MS } from '../link/limits.ts';
import type { Player, Reply } from '../link/messages.ts';
import { type Game, gameAt, withAction } from './game.ts';

/** One connection. */
export interface Visitor {
  readonly address: string;
  room?: Room;
  seat?: Seat;
  send(reply: Reply): void;
}

/** A game in memory, and those who have it open. Times are in the server's uptime. */
export class Room {
  readonly visitors = new Set<Visitor>();
  /** What is on the disk, which is all that anyone is shown. Undefined until its first commit. */
  saved: Game | undefined;
  /** The address that created it, while that counts against the address. */
  creator: string | undefined;
  readonly #aloneSince: Record<Seat, number>;

  constructor(
    readonly code: string,
    /** With the changes that wait for the next commit. */
    public game: Game,
    /** When someone last had it open, by `Date.now`. */
    public seenAt: number,
    now: number,
  ) {
    this.#aloneSince = { one: now, two: now };
  }

  get isUnderWay(): boolean {
    return this.game.match.toMove !== undefined;
  }

  isOnline(seat: Seat): boolean {
    for (const visitor of this.visitors) if (visitor.seat === seat) return true;
    return false;
  }

  /** Drops the changes that could not be saved, and with them a seat that was taken. */
  revert(): void {
    this.game = this.saved ?? this.game;
    for (const visitor of this.visitors) if (visitor.seat && !this.game.sitters[visitor.seat]) visitor.seat = undefined;
  }

  /** Starts a grace period afresh, as when a player leaves or a game begins. */
  resetGrace(seats: readonly Seat[], now: number): void {
    for (const seat of seats) this.#aloneSince[seat] = now;
  }

  /** The game as ended by a clock or by an absence, if either has run out. */
  lapsed(now: number): Game | undefined {
    const { match, clockedAt } = this.game;
    if (!match.toMove) return undefined;
    const thinker = runningClock(match);
    if (thinker && match.clock && match.clock.leftMs[thinker] <= now - clockedAt) return gameAt(this.game, now);
    // If both went at once, as in a restart, it is the one to move who is holding the game up.
    const [quitter] = [match.toMove, ...SEATS]
      .filter((seat) => now - this.#aloneSince[seat] >= GRACE_MS && !this.isOnline(seat))
      .sort((a, b) => this.#aloneSince[a] - this.#aloneSince[b]);
    const quit = quitter && withAction(gameAt(this.game, now), quitter, { kind: 'quit' });
    return quit?.ok ? quit.value : undefined;
  }

  /** Tells everyone here how things stand. */
  broadcast(now: number): void {
    if (!this.saved || this.visitors.size === 0) return;
    const { match, sitters, notation, turn, clockedAt } = this.saved;
    const player = (seat: Seat, { name, wins }: { name: string; wins: number }): Player => {
      const isOnline = this.isOnline(seat);
      const graceLeft = Math.max(0, this.#aloneSince[seat] + GRACE_MS - now);
      return { name, wins, isOnline, quitsInMs: isOnline || !match.toMove ? undefined : graceLeft };
    };
    const game = {
      code: this.code,
      turn,
      notation,
      // Running out of time ends a game only once that is saved.
      match: { ...recordOf(match), clock: afterTime(match, now - clockedAt).clock },
      players: { one: player('one', sitters.one), two: sitters.two && player('two', sitters.two) },
      watchers: [...this.visitors].filter(({ seat }) => !seat).length,
    };
    for (const visitor of this.visitors) visitor.send({ type: 'game', game: { ...game, seat: visitor.seat } });
  }
}
