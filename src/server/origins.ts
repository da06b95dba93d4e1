// Who may connect, and under which address they count.
import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Names that nobody can register, so no other site can point one of its own at this machine. */
const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|lan|home|internal|localdomain|home\.arpa|test|example|invalid)$/;

/** Loopback, private and link-local addresses, none of which the internet routes. */
const NEARBY = new BlockList();
for (const subnet of [
  ...['127.0.0.0/8', '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '169.254.0.0/16'],
  ...['::1/128', 'fc00::/7', 'fe80::/10'],
]) {
  const [network, bits] = subnet.split('/');
  NEARBY.addSubnet(network, Number(bits), familyOf(network));
}

/** No local network is wider. A dial-up or tunnel interface may claim a whole provider's range, or the internet. */
const WIDEST_PREFIX = { ipv4: 16, ipv6: 64 };

/** Whether a peer has an address that the internet does not route, or one on a subnet of this machine's. */
export function isLocalPeer(peer: string, interfaces = networkInterfaces): boolean {
  const address = plain(peer);
  if (isIP(address) === 0) return false;
  const family = familyOf(address);
  if (NEARBY.check(address, family)) return true;
  const subnets = new BlockList();
  for (const { cidr } of Object.values(interfaces()).flatMap((entries) => entries ?? [])) {
    const [own, bits] = cidr?.split('/') ?? [];
    if (own && familyOf(own) === family) subnets.addSubnet(own, Math.max(Number(bits), WIDEST_PREFIX[family]), family);
  }
  return subnets.check(address, family);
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
  const isProxy = isBehindProxy && isIP(peer) !== 0 && NEARBY.check(peer, familyOf(peer));
  return isProxy && isIP(forwarded) !== 0 ? forwarded : peer;
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}

/** Without the IPv6 wrapping of an IPv4 address, or the zone of a link-local one. */
function plain(address: string): string {
  return address.replace(/^::ffff:(?=\d+\.)|%.*/gi, '');
}
