import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { LINK_PATH } from '../link/invitation.ts';
import { LIMITS } from '../link/limits.ts';
import { PROTOCOL } from '../link/messages.ts';
import { invitationBase } from './addresses.ts';
import { Desk } from './desk.ts';
import { Gate } from './gate.ts';
import { addressOf, isOwnName, isOwnPage } from './origins.ts';
import { Rooms } from './rooms.ts';
import type { Store, StoreError } from './store.ts';
import { webAppHandler } from './web-app.ts';

/** A clock that has run out is noticed within this. */
const TICK_MS = 100;

interface ServerOptions {
  /** The folder of the built web app. */
  readonly webRoot: string;
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** Called once the port is had. The server closes the store. */
  readonly openStore: (port: number) => Store;
  /** The app's address behind a proxy or tunnel, ending in `/`. */
  readonly publicUrl?: string;
  readonly perAddress?: number;
  readonly onStoreFailure?: (error: StoreError) => void;
}

export interface RunningServer {
  readonly address: AddressInfo;
  /** The games under way that have at least this many of their players connected. */
  gamesInPlay(players: 1 | 2): number;
  close(): Promise<void>;
}

/** Resolves once listening. Rejects with a `StoreError`, or with the system's error, whose `code` names the cause. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { webRoot, host, port, publicUrl, perAddress = LIMITS.perAddress } = options;
  // By its end, so that a proxy may put the app under a path of its own.
  const isForLink = ({ url = '' }: IncomingMessage): boolean => url.split('?')[0].endsWith(`/${LINK_PATH}`);
  const serveApp = webAppHandler(webRoot, publicUrl);
  const server = createServer((request, response) => {
    if (!isForLink(request)) return serveApp(request, response);
    // A page cannot see why its WebSocket failed, so it asks here.
    const about = { protocol: PROTOCOL, knowsHost: isOwnName(request.headers.host, publicUrl) };
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify(about));
  });

  await once(server.listen({ port, host, backlog: 4096 }), 'listening');
  const address = server.address() as AddressInfo;
  let store: Store | undefined;
  let rooms: Rooms;
  try {
    store = options.openStore(address.port);
    rooms = new Rooms(store, options.onStoreFailure ?? (() => undefined));
  } catch (error) {
    store?.close();
    await once(server.close(), 'close');
    throw error;
  }
  const gate = new Gate(new Desk(rooms, perAddress), perAddress);
  const ticker = setInterval(() => rooms.tick(), TICK_MS);

  server.on('upgrade', (request, stream, head) => {
    if (isForLink(request) && isOwnPage(request, publicUrl)) {
      const base = publicUrl ?? invitationBase(address, request.socket.localAddress);
      gate.admit(request, stream, head, { address: addressOf(request, publicUrl !== undefined), base });
      return;
    }
    const [status, why] = isForLink(request)
      ? ['403 Forbidden', 'That page is not from this server']
      : ['404 Not Found', 'Not found'];
    stream.on('error', () => undefined);
    stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n${why}\n`, () => stream.destroy());
  });

  let closing: Promise<unknown> | undefined;
  const shutDown = (): Promise<unknown> => {
    clearInterval(ticker);
    rooms.flush(true);
    gate.close();
    rooms.flush();
    store.close();
    server.close().closeAllConnections();
    return once(server, 'close');
  };
  return {
    address,
    gamesInPlay: (players) => rooms.inPlay(players),
    async close() {
      closing ??= shutDown();
      await closing;
    },
  };
}
