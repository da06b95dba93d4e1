import { expose } from 'comlink';
import { afterEach, expect, it, vi } from 'vitest';
import { SILENCE_SECONDS, WorkerLink } from './worker-link.ts';

afterEach(() => vi.useRealTimers());

const never = () => new Promise(() => undefined);

/** A port stands in for each worker. */
function linkTo(api) {
  const workers = [];
  const link = new WorkerLink(() => {
    const { port1, port2 } = new MessageChannel();
    expose(api, port2);
    workers.push(Object.assign(port1, { terminate: () => port1.close() }));
    return port1;
  });
  return { link, workers };
}

it.each([
  [{}, { kind: 'unloaded' }],
  [{ message: 'broken' }, { kind: 'threw', message: 'broken' }],
])('gives up every request at the error %o, and starts no worker until it is reset', async (event, fault) => {
  const { link, workers } = linkTo({ never, one: () => 1 });
  const answer = link.ask((remote) => remote.never());
  workers[0].onerror(event);
  expect([await answer, await link.ask((remote) => remote.one())]).toEqual([undefined, undefined]);
  expect([link.fault.value, workers.length]).toEqual([fault, 1]);
  link.reset();
  expect([await link.ask((remote) => remote.one()), link.fault.value]).toEqual([1, undefined]);
  link.reset();
});

it('takes a request that throws for a fault, but not one that a reset cuts short', async () => {
  const { link } = linkTo({ never, fail: () => Promise.reject(new Error('broken')) });
  const cutShort = link.ask((remote) => remote.never());
  link.reset();
  expect([await cutShort, link.fault.value]).toEqual([undefined, undefined]);
  await link.ask((remote) => remote.fail());
  expect(link.fault.value).toEqual({ kind: 'threw', message: 'broken' });
});

it('tells of a long silence, and takes that back when the answer comes', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { link } = linkTo({ one: () => 1 });
  const answer = link.ask((remote) => remote.one());
  vi.advanceTimersByTime(1000 * SILENCE_SECONDS);
  expect(link.fault.value).toEqual({ kind: 'silent' });
  expect([await answer, link.fault.value, vi.getTimerCount()]).toEqual([1, undefined, 0]);
  link.reset();
});
