// Who may connect, and under which address they count.
import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, isIPv6 } from 'node:net';

/** Names that nobody can register, so no other site can point one of its own at this machine. */
const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|lan|home|internal|localdomain|home\.arpa|test|example|invalid)$/;

const NEARBY = new BlockList();
for (const subnet of ['127.0.0.0/8', '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '::1/128', 'fc00::/7']) {
  const [network, bits] = subnet.split('/');
  NEARBY.addSubnet(network, Number(bits), isIPv6(network) ? 'ipv6' : 'ipv4');
}

export function isOwnName(host: string | undefined, publicUrl: string | undefined): boolean {
  if (!host || !URL.canParse(`http://${host}`)) return false;
  const { hostname } = new URL(`http://${host}`);
  const isAddress = isIP(hostname.replace(/^\[|\]$/g, '')) !== 0;
  return (
    isAddress || PRIVATE_NAME.test(hostname) || (publicUrl !== undefined && hostname === new URL(publicUrl).hostname)
  );
}

/** A browser always names the page's origin. A program that names none acts for its own user. */
export function isOwnPage({ headers: { origin, host } }: IncomingMessage, publicUrl: string | undefined): boolean {
  if (origin === undefined || (publicUrl !== undefined && origin === new URL(publicUrl).origin)) return true;
  return origin === `http://${host}` && isOwnName(host, undefined);
}

/** Behind a proxy every connection is the proxy's, so there the address that it added last is believed. */
export function addressOf({ socket, headers }: IncomingMessage, isBehindProxy: boolean): string {
  const peer = plain(socket.remoteAddress ?? '');
  const forwarded = plain(String(headers['x-forwarded-for']).split(',').at(-1)?.trim() ?? '');
  const isProxy = isBehindProxy && isIP(peer) !== 0 && NEARBY.check(peer, isIPv6(peer) ? 'ipv6' : 'ipv4');
  return isProxy && isIP(forwarded) !== 0 ? forwarded : peer;
}

function plain(address: string): string {
  return address.replace(/^::ffff:(?=\d+\.)/, '');
}
