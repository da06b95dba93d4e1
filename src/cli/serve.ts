import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import open from 'open';
import { renderUnicodeCompact } from 'uqr';
import { type ServerUrls, urlsOf } from '../server/addresses.ts';
import { startServer } from '../server/server.ts';
import type { Language } from '../text/language.ts';
import { serveText } from '../text/serve.ts';
import { paint } from './colour.ts';
import { CommandError, EXIT } from './errors.ts';
import { examples } from './help.ts';
import { WEB_ROOT } from './package-files.ts';

type Text = (typeof serveText)[Language];

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly lan?: boolean;
  readonly open: boolean;
}

export function addServeCommand(program: Command, language: Language): void {
  const text = serveText[language];
  program
    .command('serve')
    .description(text.description)
    .option('--port <number>', text.port, (value) => parsePort(value, text), 8086)
    .option('--host <address>', text.host, (value) => parseHost(value, text), '127.0.0.1')
    .addOption(new Option('--lan', text.lan).conflicts('host'))
    .option('--no-open', text.noOpen)
    .addHelpText('after', examples(language, 'stonefall serve --port 0 --no-open', 'stonefall serve --lan'))
    .action((options: ServeOptions) => serve(options, text));
}

function parsePort(value: string, text: Text): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535) throw new InvalidArgumentError(text.badPort);
  return Number(value);
}

/** Node takes an empty host for every interface, so an unset shell variable would open the server to the network. */
function parseHost(value: string, text: Text): string {
  if (value.trim() === '') throw new InvalidArgumentError(text.emptyHost);
  return value;
}

async function serve(options: ServeOptions, text: Text): Promise<void> {
  if (!existsSync(join(WEB_ROOT, 'index.html'))) throw new CommandError(text.notBuilt, EXIT.failure);
  const host = options.lan ? '0.0.0.0' : options.host;
  const server = await startServer({ webRoot: WEB_ROOT, host, port: options.port }).catch((error) => {
    throw explainListenError(error, options, text);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());

  const urls = urlsOf(server.address);
  announce(urls, options, text);
  // With no desktop there is no browser to open, and the printed address is all that is needed.
  if (options.open && process.stdout.isTTY) await open(urls.local).catch(() => undefined);
}

function announce({ local, network }: ServerUrls, options: ServeOptions, text: Text): void {
  const link = (url: string): string => paint(['bold', 'cyan'], url, process.stdout);
  console.log(text.running(link(local)));
  for (const url of network) console.log(text.onNetwork(link(url)));
  if (options.lan) console.log(network.length > 0 ? `\n${qrCode(network[0])}\n` : text.noNetwork);
  if (process.stderr.isTTY) console.error(text.howToStop);
}

/** The blocks draw the light squares, so the colours are fixed: on a light terminal the code would be inverted. */
function qrCode(url: string): string {
  return renderUnicodeCompact(url, { border: 2 })
    .split('\n')
    .map((line) => paint(['whiteBright', 'bgBlack'], line, process.stdout))
    .join('\n');
}

function explainListenError(error: NodeJS.ErrnoException, { host, port }: ServeOptions, text: Text): CommandError {
  if (error.code === 'EADDRINUSE') return new CommandError(text.portInUse(port), EXIT.failure);
  if (error.code === 'EACCES') return new CommandError(text.portForbidden(port), EXIT.failure);
  if (error.code === 'EADDRNOTAVAIL' || error.syscall === 'getaddrinfo') {
    return new CommandError(text.foreignHost(host), EXIT.badInput);
  }
  return new CommandError(text.cannotListen(error.message), EXIT.failure);
}
