// Getting into a game across two machines, or back into one.
import { parseTimeControl } from '../../gomoku/match/index.ts';
import { type Failure, type GameOptions, type GameView, newSecret, parseInvitation } from '../../link/index.ts';
import { linkText } from '../../text/link.ts';
import { terminalText } from '../../text/terminal.ts';
import { explainFailure } from '../../words/link.ts';
import { type Channel, openChannel } from './channel.ts';
import { RemoteSession } from './remote-session.ts';
import type { Seats } from './seats.ts';
import type { Surroundings } from './session.ts';

export interface OwnServer {
  readonly port: number;
  /** Its addresses, this machine's own first. */
  readonly bases: readonly string[];
  /** Who can reach it, in words. */
  readonly reach: string;
  close(): Promise<void>;
}

/** Rejects with an error in words. `formerPort` is where a guest of an interrupted game is still knocking. */
type StartServer = (formerPort: number | undefined) => Promise<OwnServer>;

/** Its message is ready for the player. */
export class LobbyError extends Error {
  constructor(
    message: string,
    readonly isBadInput = false,
  ) {
    super(message);
  }
}

export class Lobby {
  constructor(
    private readonly around: Surroundings,
    private readonly seats: Seats,
    private readonly startServer: StartServer,
  ) {}

  async host(): Promise<RemoteSession> {
    const server = await this.startServer(this.seats.hosted()[0]?.port);
    try {
      const [base] = server.bases;
      const resumed = await this.#resumeHosted(base);
      const target = { options: this.#options(), name: this.around.settings.value.name };
      const channel = resumed ?? (await this.#open(base, newSecret(), target));
      this.seats.keep({ code: channel.game.code, token: channel.token, bases: [...server.bases], port: server.port });
      const session = this.#sessionOn(channel, server);
      if (resumed) session.tell(terminalText[this.around.language].resumed);
      return session;
    } catch (error) {
      await server.close();
      throw error;
    }
  }

  /** `asGuest` passes over this user's own seat as the host, so that two windows can play each other. */
  async join(link: string, asGuest: boolean, cancelled: AbortSignal): Promise<RemoteSession> {
    const { language, settings } = this.around;
    const text = terminalText[language];
    const invitation = parseInvitation(link);
    if (!invitation.ok) throw new LobbyError(linkText[language].badLink, true);
    const { code } = invitation.value;
    const known = this.seats.inGame(code, invitation.value.base);
    const base = invitation.value.base ?? known[0]?.bases[0];
    if (!base) throw new LobbyError(text.needsAddress(code), true);

    const saved = known.find(({ port }) => !asGuest || port === undefined);
    const channel = await this.#open(base, saved?.token ?? newSecret(), { code }, cancelled);
    const { seat, match } = channel.game;
    const maySit = !seat && match.isVacant && !match.ending;
    if (maySit) this.seats.keep({ code, token: channel.token, bases: [base] });
    const refusal = maySit ? await channel.client.sit(settings.value.name) : undefined;
    cancelled.throwIfAborted();

    const session = this.#sessionOn(channel);
    if (refusal) session.tell(explainFailure(refusal, base, language), true);
    else if (seat) session.tell(match.isVacant ? text.ownLink : text.resumed);
    else session.tell(maySit ? text.joined(session.nameOf('one')) : text.watching);
    return session;
  }

  #options(): GameOptions {
    const { rule, opening, clock, coords } = this.around.settings.value;
    const control = parseTimeControl(clock ?? '');
    return { rule, opening, notation: coords, clock: control.ok ? control.value : undefined };
  }

  /** A game that is not on this server may be on another of this user's, so its seat is kept. */
  async #resumeHosted(base: string): Promise<Channel | undefined> {
    for (const { code, token } of this.seats.hosted()) {
      const channel = await openChannel(base, token, { code });
      if (isFailure(channel)) continue;
      const { match, seat } = channel.game;
      if (seat && !match.ending && (!match.isVacant || this.#isAsWanted(channel.game))) return channel;
      if (!match.ending) await channel.client.act({ kind: 'quit' });
      channel.client.close();
      this.seats.forget(token);
    }
    return undefined;
  }

  #isAsWanted({ match, notation }: GameView): boolean {
    const wanted = this.#options();
    return (
      match.game.rule === wanted.rule &&
      notation === wanted.notation &&
      (match.swap2 ? 'swap2' : 'free') === wanted.opening &&
      match.clock?.initialMs === wanted.clock?.initialMs &&
      match.clock?.incrementMs === wanted.clock?.incrementMs
    );
  }

  async #open(...[base, ...rest]: Parameters<typeof openChannel>): Promise<Channel> {
    const channel = await openChannel(base, ...rest);
    if (isFailure(channel)) throw new LobbyError(explainFailure(channel, base, this.around.language));
    return channel;
  }

  #sessionOn(channel: Channel, server?: OwnServer): RemoteSession {
    const release = async (isOver: boolean): Promise<void> => {
      // A guest keeps the seat of a finished game, to come back for a rematch.
      if (isOver && server) this.seats.forget(channel.token);
      await server?.close();
    };
    return new RemoteSession(this.around, { channel, reach: server?.reach, release });
  }
}

function isFailure(opened: Channel | Failure): opened is Failure {
  return 'code' in opened;
}
