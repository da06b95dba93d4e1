// Starting the server, for `serve` and for a terminal game that hosts.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type RunningServer, startServer } from '../server/server.ts';
import { Store, StoreError } from '../server/store.ts';
import { USER_FOLDERS } from '../terminal/files.ts';
import type { Language } from '../text/language.ts';
import { serveText } from '../text/serve.ts';
import { CommandError, EXIT } from './errors.ts';
import { WEB_ROOT } from './package-files.ts';

export interface HostingOptions {
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string;
  readonly data?: string;
  readonly perAddress?: number;
}

export class PortInUse extends CommandError {}

const USUAL_FILE = 'games.sqlite';

/** Throws a `CommandError`. `warn` hears, in words, of what goes wrong without stopping the server. */
export async function startHosting(
  options: HostingOptions,
  language: Language,
  warn: (message: string) => void,
): Promise<RunningServer> {
  const text = serveText[language];
  const explain = ({ fault, path, message }: StoreError): string => text.store[fault](path, message);
  if (!existsSync(join(WEB_ROOT, 'index.html'))) throw new CommandError(text.notBuilt, EXIT.failure);
  try {
    let otherPath: string | undefined;
    const openStoreFor = (port: number): Store => {
      const { store, isUsual } = openStore({ ...options, port });
      if (!isUsual) otherPath = store.path;
      return store;
    };
    const onStoreFailure = (error: StoreError): void => warn(explain(error));
    const server = await startServer({ ...options, webRoot: WEB_ROOT, openStore: openStoreFor, onStoreFailure });
    if (otherPath) warn(text.otherFile(otherPath));
    return server;
  } catch (error) {
    if (error instanceof StoreError) throw new CommandError(explain(error), EXIT.failure);
    throw explainListenError(error as NodeJS.ErrnoException, options, language);
  }
}

/** A second server of one user, such as a terminal host beside `npm start`, gets a file that stays with its port. */
function openStore({ data, port }: HostingOptions): { store: Store; isUsual: boolean } {
  if (data !== undefined) return { store: new Store(resolve(data, USUAL_FILE)), isUsual: true };
  const folder = USER_FOLDERS.data;
  const spare = join(folder, `games-${port}.sqlite`);
  try {
    if (!existsSync(spare)) return { store: new Store(join(folder, USUAL_FILE)), isUsual: true };
  } catch (error) {
    if (!(error instanceof StoreError && error.fault === 'in-use')) throw error;
  }
  return { store: new Store(spare), isUsual: false };
}

function explainListenError(
  error: NodeJS.ErrnoException,
  { host, port }: HostingOptions,
  language: Language,
): CommandError {
  const text = serveText[language];
  if (error.code === 'EADDRINUSE') return new PortInUse(text.portInUse(port), EXIT.failure);
  if (error.code === 'EACCES') return new CommandError(text.portForbidden(port), EXIT.failure);
  if (error.code === 'EADDRNOTAVAIL' || error.syscall === 'getaddrinfo') {
    return new CommandError(text.foreignHost(host), EXIT.badInput);
  }
  return new CommandError(text.cannotListen(error.message), EXIT.failure);
}
