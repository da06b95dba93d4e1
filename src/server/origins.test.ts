import { expect, test } from 'vitest';
import { isLocalPeer } from './origins.ts';

const interfaces = () => ({
  lo: [{ cidr: '127.0.0.1/8' }, { cidr: '::1/128' }],
  wlan0: [{ cidr: '192.168.1.20/24' }, { cidr: '2001:db8:1:2::20/64' }, { cidr: 'fe80::20/64' }],
  campus: [{ cidr: '198.51.100.9/25' }],
  ppp0: [{ cidr: '100.70.1.1/0' }, { cidr: '2001:db8:9::1/32' }, { cidr: null }],
  down: undefined,
});

test.each([
  ...['127.0.0.1', '127.8.9.1', '::1', '10.1.2.3', '172.16.0.1', '172.31.255.254', '192.168.77.1', 'fd12:3456::1'],
  ...['169.254.3.4', 'fe80::1', 'fe80::1%wlan0', 'FE80::1%12'],
  ...['::ffff:192.168.1.5', '::FFFF:10.0.0.1', '::ffff:c0a8:105', '::ffff:198.51.100.77'],
  ...['2001:db8:1:2:aaaa:bbbb:cccc:dddd', '198.51.100.77'],
])('%s is local', (peer) => expect(isLocalPeer(peer, interfaces)).toBe(true));

test.each([
  ...['203.0.113.9', '172.15.255.255', '172.32.0.1', '192.169.0.1', '11.0.0.1', '198.51.100.200', '100.64.0.1'],
  ...[
    '::ffff:203.0.113.9',
    '::ffff:cb00:7109',
    '2001:db8:1:3::1',
    '2001:db8:9:1::1',
    '64:ff9b::c0a8:105',
    '2002:c0a8:105::1',
  ],
  ...['', '0.0.0.0', '::', 'localhost', '192.168.1.5.example.org', '192.168.1.5, 203.0.113.9'],
])('"%s" is not', (peer) => expect(isLocalPeer(peer, interfaces)).toBe(false));
