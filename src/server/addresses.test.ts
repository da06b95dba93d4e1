import { expect, test } from 'vitest';
import { urlsOf } from './addresses.ts';

const interfaces = {
  lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }],
  docker0: [{ family: 'IPv4', address: '172.17.0.1' }],
  eth0: [{ family: 'IPv4', address: '169.254.3.4' }],
  wlan0: [
    { family: 'IPv6', address: 'fe80::1' },
    { family: 'IPv4', address: '192.168.1.20' },
  ],
};

test.each([
  ['127.0.0.1', 'http://127.0.0.1:8086/', []],
  ['::1', 'http://[::1]:8086/', []],
  ['192.168.1.20', 'http://192.168.1.20:8086/', ['http://192.168.1.20:8086/']],
  ['0.0.0.0', 'http://127.0.0.1:8086/', ['http://192.168.1.20:8086/', 'http://172.17.0.1:8086/']],
])('a server on %s is reached at %s and %o', (address, local, network) => {
  expect(urlsOf({ address, port: 8086 }, interfaces)).toEqual({ local, network });
});
