import { createHash } from 'node:crypto';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { build } from 'vite';
import { listen, relayUpgrade } from '../../testing/servers.ts';

/** A name other than localhost makes an insecure context, as a friend on the local network gets. */
const LAN_NAME = 'stonefall.test';
const REPORTS = '/policy-reports';

export async function buildProbe() {
  const lib = { entry: 'e2e/browsers/testing/probe.ts', name: 'probe', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { lib, write: false } });
  return output[0].code;
}

/**
 * Stands before the app's server, and puts the probe in its page. It is also the browsers' proxy, where it refuses
 * every host but `LAN_NAME`, so that nothing leaves this machine.
 */
export async function startGateway(appPort, probe) {
  const probeHash = createHash('sha256').update(probe).digest('base64');
  const gateway = { isDown: false, breaches: [] };
  const isOurs = ({ headers }) => [LAN_NAME, '127.0.0.1'].some((name) => headers.host === `${name}:${gateway.port}`);
  const onward = ({ url, headers }) => ({
    host: '127.0.0.1',
    port: appPort,
    path: url.replace(/^http:\/\/[^/]+/, ''),
    headers,
    // A connection that is kept may be closed just as it is used again.
    agent: false,
  });

  async function pass(answer, response) {
    const { 'content-length': _, ...headers } = answer.headers;
    // Only a report tells of a breach in a worker.
    headers['content-security-policy'] &&= `${headers['content-security-policy']}; report-uri ${REPORTS}`.replace(
      'script-src',
      `$& 'sha256-${probeHash}'`,
    );
    response.writeHead(answer.statusCode, headers);
    if (!headers['content-type']?.startsWith('text/html')) return answer.pipe(response);
    response.end((await text(answer)).replace('<title>', () => `<script>${probe}</script><title>`));
  }

  const server = createServer(async (asked, response) => {
    if (!isOurs(asked) || gateway.isDown) return response.destroy();
    if (asked.url.endsWith(REPORTS)) {
      gateway.breaches.push(await text(asked));
      return response.end();
    }
    request(onward(asked), (answer) => pass(answer, response))
      .on('error', () => response.destroy())
      .end();
  });
  server.on('upgrade', (asked, browser) => relayUpgrade(onward(asked), browser));
  // A WebSocket goes through a proxy by a tunnel.
  server.on('connect', (asked, browser) => {
    if (asked.url !== `${LAN_NAME}:${gateway.port}`) return browser.destroy();
    const tunnel = connect(gateway.port, '127.0.0.1', () => browser.write('HTTP/1.1 200 OK\r\n\r\n'));
    tunnel.on('error', () => browser.destroy()).pipe(browser);
    browser.on('error', () => tunnel.destroy()).pipe(tunnel);
  });

  const { port, stop } = await listen(server);
  return Object.assign(gateway, { port, stop, local: `http://127.0.0.1:${port}/`, lan: `http://${LAN_NAME}:${port}/` });
}
