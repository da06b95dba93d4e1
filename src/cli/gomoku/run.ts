import { isRenjuOpening } from '../../gomoku/match/index.ts';
import { DEFAULT_PORT } from '../../link/invitation.ts';
import { EVERY_INTERFACE, urlsOf } from '../../server/addresses.ts';
import type { RunningServer } from '../../server/server.ts';
import type { Flow } from '../../terminal/gomoku/flow.ts';
import { type RunOptions, runGame } from '../../terminal/gomoku/game.ts';
import { LobbyError } from '../../terminal/gomoku/lobby.ts';
import type { SettingValues } from '../../terminal/gomoku/settings.ts';
import { gomokuCommandText } from '../../text/gomoku/command.ts';
import type { Language } from '../../text/language.ts';
import { serveText } from '../../text/serve.ts';
import { CommandError, EXIT } from '../errors.ts';
import { exitOnSignals, exitOnUncaughtError } from '../process.ts';
import { type HostingOptions, isForLocalPeers } from '../serve/options.ts';

export type Start =
  | { readonly kind: 'menu' }
  | { readonly kind: 'host'; readonly isPortChosen: boolean }
  | { readonly kind: 'join'; readonly link: string };

export interface GomokuFlags extends Partial<SettingValues>, Partial<HostingOptions> {
  readonly plain?: boolean;
  readonly seed?: number;
  readonly guest?: boolean;
  readonly resume?: string | true;
}

/** Servers whose host has left, and which others still play on. */
const lingering = new Set<RunningServer>();

function given(flags: GomokuFlags, names: readonly (keyof SettingValues)[]): Partial<SettingValues> {
  return Object.fromEntries(names.filter((name) => name in flags).map((name) => [name, flags[name]]));
}

export async function runGomoku(start: Start, flags: GomokuFlags, language: Language): Promise<void> {
  const options: RunOptions = {
    language,
    flags: {
      ...(flags.opening && isRenjuOpening(flags.opening) && { rule: 'renju' }),
      ...given(flags, ['rule', 'level', 'coords', 'mute', 'name', 'opening', 'clock']),
      ...(flags.opening && { localOpening: flags.opening }),
      ...(flags.clock === 'off' && { clock: undefined }),
    },
    look: given(flags, ['theme', 'background', 'board', 'stones']),
    isPlain: flags.plain === true,
    seed: flags.seed,
    startServer: (formerPort, warn) => startOwnServer(portsToTry(start, flags, formerPort), flags, language, warn),
  };
  exitOnUncaughtError(language);
  try {
    await runGame(options, (flow) => enter(flow, start, flags));
    if (lingering.size > 0) console.error(gomokuCommandText[language].stillServing);
  } catch (error) {
    throw error instanceof LobbyError
      ? new CommandError(error.message, error.isBadInput ? EXIT.badInput : EXIT.failure)
      : error;
  }
}

function enter(flow: Flow, start: Start, { guest, resume, rule }: GomokuFlags): Promise<unknown> {
  // Ctrl-C is the player's own quit. The other signals are accidents, after which the seat waits.
  exitOnSignals(() => flow.abandon());
  if (start.kind === 'host') return flow.host();
  if (start.kind === 'join') return flow.join(start.link, guest);
  return resume === undefined ? flow.mainMenu() : flow.resume(resume === true ? undefined : resume, rule);
}

/** Its address serves the whole app, so others may have games there that must outlast the host's own. */
async function closeOnceFree(server: RunningServer): Promise<void> {
  if (server.gamesInPlay(2) === 0) return server.close();
  lingering.add(server);
  const watch = setInterval(() => {
    if (server.gamesInPlay(1) > 0) return;
    clearInterval(watch);
    lingering.delete(server);
    void server.close();
  }, 1000);
}

/** An interrupted game's port comes first, unless the player names another. The menu has no way to name one. */
function portsToTry(start: Start, { port = DEFAULT_PORT }: GomokuFlags, formerPort: number | undefined): number[] {
  if (start.kind === 'host' && start.isPortChosen && port !== 0) return [port];
  return [...new Set([formerPort ?? port, port, ...(start.kind === 'menu' ? [0] : [])])];
}

async function startOwnServer(
  [port, ...otherPorts]: readonly number[],
  flags: GomokuFlags,
  language: Language,
  warn: (message: string) => void,
): ReturnType<RunOptions['startServer']> {
  // Loaded only now, so that a game at one keyboard starts without SQLite.
  const { PortInUse, startHosting } = await import('../serve/hosting.ts');
  const { host, publicUrl, data, perAddress } = flags;
  try {
    const server = await startHosting({ host, port, publicUrl, data, perAddress }, language, warn);
    const { local, network } = urlsOf(server.address);
    return {
      port: server.address.port,
      bases: [local, ...network, ...(publicUrl ? [publicUrl] : [])],
      reach: describeReach({ host, publicUrl }, network.length > 0, language),
      close: () => closeOnceFree(server),
    };
  } catch (error) {
    if (!(error instanceof PortInUse) || otherPorts.length === 0) throw error;
    return startOwnServer(otherPorts, flags, language, warn);
  }
}

function describeReach(options: Partial<HostingOptions>, isOnNetwork: boolean, language: Language): string {
  const { host = EVERY_INTERFACE, publicUrl } = options;
  const text = gomokuCommandText[language];
  if (isOnNetwork) return isForLocalPeers(options) ? text.onNetwork : text.openToAll;
  if (publicUrl) return serveText[language].onInternet(publicUrl);
  return host === EVERY_INTERFACE ? serveText[language].noNetwork : text.onThisMachine;
}
