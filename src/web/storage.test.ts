import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { storageProblem, stored } from './storage.ts';

const KEY = 'stonefall.score';
const open = () => stored({ name: 'score', version: 2, schema: v.number(), initial: 0 });
const refuse = () => {
  throw new DOMException('refused');
};
let items;
let tellTab;

beforeEach(() => {
  items = new Map();
  storageProblem.value = undefined;
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  });
  vi.stubGlobal('addEventListener', (_, listener) => {
    tellTab = listener;
  });
});
afterEach(() => vi.unstubAllGlobals());

test('a value is there at the next visit, stored with its version', () => {
  open().set(7);
  expect(open().value).toBe(7);
  expect(items.get(KEY)).toBe('{"version":2,"data":7}');
  expect(storageProblem.value).toBeUndefined();
});

test.each(['{"version":2,"da', 'null', '{"version":2,"data":"seven"}'])('damaged %s is set aside', (text) => {
  items.set(KEY, text);
  const score = open();
  expect([score.value, storageProblem.value]).toEqual([0, 'damaged']);
  score.set(1);
  expect([open().value, items.get(`${KEY}.damaged`)]).toEqual([1, text]);
});

test('damage is reported once, even if nothing is saved, but stays if there is no room to set it aside', () => {
  const { setItem } = localStorage;
  items.set(KEY, 'null');
  localStorage.setItem = refuse;
  open();
  expect([...items]).toEqual([[KEY, 'null']]);
  localStorage.setItem = setItem;
  open();
  storageProblem.value = undefined;
  open();
  expect([storageProblem.value, ...items]).toEqual([undefined, [`${KEY}.damaged`, 'null']]);
});

test('data from a newer version is never overwritten, even if it arrives after loading', () => {
  const score = open();
  items.set(KEY, '{"version":3,"data":[7]}');
  score.set(1);
  expect([score.value, storageProblem.value, items.get(KEY)]).toEqual([1, 'newer', '{"version":3,"data":[7]}']);
});

test.each([
  ['blocked', 'getItem'],
  ['full', 'setItem'],
])('with storage %s the value lives in memory, and the problem is told once', (problem, method) => {
  localStorage[method] = refuse;
  const score = open();
  score.set(1);
  expect(storageProblem.value).toBe(problem);
  storageProblem.value = undefined;
  score.set(2);
  expect([score.value, storageProblem.value]).toEqual([2, undefined]);
});

test('a change made in another tab is followed', () => {
  const score = open();
  items.set(KEY, '{"version":2,"data":9}');
  tellTab({ key: KEY });
  expect(score.value).toBe(9);
});

test('after a failed write, changes build on memory until another tab has saved something', () => {
  const score = open();
  score.set(1);
  localStorage.setItem = refuse;
  const addOne = () => score.update((value) => value + 1);
  addOne();
  addOne();
  expect(score.value).toBe(3);
  items.set(KEY, '{"version":2,"data":50}');
  addOne();
  expect(score.value).toBe(51);
});

const Profile = v.object({ das: v.optional(v.number(), 167), bests: v.optional(v.record(v.string(), v.number()), {}) });
const openProfile = () => stored({ name: 'score', version: 2, schema: Profile, initial: v.parse(Profile, {}) });
const SLIP = '{"version":2,"data":{"das":"fast","bests":{"sprint":61250,"ultra":null}}}';

test('a bad field or entry costs only itself, and is reported once', () => {
  items.set(KEY, SLIP);
  const salvaged = { das: 167, bests: { sprint: 61250 } };
  expect([openProfile().value, storageProblem.value]).toEqual([salvaged, 'damaged']);
  storageProblem.value = undefined;
  expect([openProfile().value, storageProblem.value]).toEqual([salvaged, undefined]);
  expect(items.get(`${KEY}.damaged`)).toBe(SLIP);
});

test('a bad version costs nothing else', () => {
  items.set(KEY, '{"version":null,"data":7}');
  expect([open().value, storageProblem.value]).toEqual([7, 'damaged']);
});

test('a copy of a damaged item is never overwritten, nor made twice', () => {
  for (const text of ['first', 'second', 'first', 'third']) {
    items.set(KEY, text);
    open();
  }
  expect(Object.fromEntries(items)).toEqual({
    [`${KEY}.damaged`]: 'first',
    [`${KEY}.damaged.2`]: 'second',
    [`${KEY}.damaged.3`]: 'third',
  });
});

test('with no room for the copy, what is salvaged is used, and changes build on it', () => {
  items.set(KEY, SLIP);
  localStorage.setItem = refuse;
  const profile = openProfile();
  for (const _ of [1, 2]) profile.update((present) => ({ ...present, das: present.das + 1 }));
  expect([profile.value, ...items]).toEqual([{ das: 169, bests: { sprint: 61250 } }, [KEY, SLIP]]);
});
