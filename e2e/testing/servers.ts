// Servers of a test's own, all on loopback.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { startStonefall } from './command.ts';

/** Resolves once `stonefall serve` listens. `stop` is a `kill -9`. */
export async function startServer(data, { port = 0, flags = [] } = {}) {
  const child = startStonefall(['serve', '--no-open', '--port', String(port), '--data', data, ...flags]);
  const exited = once(child, 'exit');
  const address = await new Promise((resolve, reject) => {
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        const found = /http:\/\/127\.0\.0\.1:\d+\//.exec(output);
        if (found) resolve(found[0]);
      });
    }
    exited.then(() => reject(new Error(`The server did not start: ${output}`)));
  });
  const stop = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  return { port: Number(new URL(address).port), stop };
}

export async function listen(server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  return { port: server.address().port, stop };
}

/** Hands a browser's WebSocket on to a server. */
export function relayUpgrade({ host, port, path, headers }, browser) {
  const upstream = connect(port, host);
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  upstream.write(`GET ${path} HTTP/1.1\r\n${lines.join('')}\r\n`);
  upstream.on('error', () => browser.destroy()).pipe(browser);
  browser.on('error', () => upstream.destroy()).pipe(upstream);
}

/** The built app with no game server behind it, and no content security policy. */
export function startStaticHost() {
  return listen(createServer(sirv('dist/web')));
}

/** HTTPS in front of `target.port`, which may be set later. As many proxies do, it drops its path and the Host. */
export function startProxy(folder, path, target) {
  mkdirSync(folder, { recursive: true });
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(folder, name));
  const recipe = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=stonefall.test';
  execFileSync('openssl', [...recipe.split(' '), '-keyout', key, '-out', cert], { stdio: 'pipe' });
  const onward = ({ url, headers }) => ({
    host: '127.0.0.1',
    port: target.port,
    path: url.replace(path, '/'),
    headers: { ...headers, host: `127.0.0.1:${target.port}` },
  });

  const server = createSecureServer({ key: readFileSync(key), cert: readFileSync(cert) }, (asked, response) => {
    request(onward(asked), (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)))
      .on('error', () => response.writeHead(502).end())
      .end();
  });
  server.on('upgrade', (asked, browser) => relayUpgrade(onward(asked), browser));
  return listen(server);
}
