import { beforeAll, describe, expect, it } from 'vitest';
import { follow } from './testing/follow.ts';
import { circuitOfNetlist, elaboratedNetlistsOf, netlistsOf } from './testing/netlists.ts';
import { PART_NAMES, randomDesign, randomScript } from './testing/random-design.ts';
import { icarusHistories } from './testing/references.ts';

const range = (from, count) => Array.from({ length: count }, (_, at) => from + at);

async function runsOf(seeds, clocks, read = netlistsOf) {
  const designs = seeds.map(randomDesign);
  const runs = designs.map((design) => ({ design, script: randomScript(design, clocks) }));
  const [netlists, histories] = [await read(designs), icarusHistories(runs)];
  return runs.map((run, at) => ({ ...run, circuit: circuitOfNetlist(netlists[at]), history: histories[at] }));
}

/** Seeds whose picture has a clock of its own, and reads nothing busy on the others. */
const PIXEL_CLOCKS = [65, 106, 119];

const shareOf = (results, test) => results.filter(test).length / results.length;

function expectEveryLoopUsed(results) {
  expect(shareOf(results, ({ period }) => period > 1)).toBeGreaterThan(0.1);
  expect(shareOf(results, ({ hot, clocks }) => hot > clocks / 8)).toBeGreaterThan(0.1);
  expect(shareOf(results, ({ warm }) => warm > 10)).toBeGreaterThan(0);
  expect(shareOf(results, ({ stranded }) => stranded > 100)).toBeGreaterThan(0.1);
  expect(shareOf(results, ({ recalled }) => recalled > 100)).toBeGreaterThan(0);
  expect(shareOf(results, ({ lateStops }) => lateStops > 0)).toBeGreaterThan(0);
  expect(shareOf(results, ({ restores }) => restores > 0)).toBeGreaterThan(0);
}

describe('random Verilog agrees with Icarus', () => {
  let runs;
  beforeAll(async () => {
    runs = await runsOf([...range(0, 12), ...PIXEL_CLOCKS], 1000);
  }, 120_000);

  it('on every signal at every clock', () => {
    expect(
      shareOf(
        runs.map((run) => follow(run, 'all')),
        ({ clocks }) => clocks >= 1000,
      ),
    ).toBe(1);
  });

  it('on a few signals at every clock, and the rest after each run', () => {
    const results = runs.map((run) => follow(run, 'few'));
    expectEveryLoopUsed(results);
    expect(results.filter(({ domained }) => domained > 500).length).toBeGreaterThanOrEqual(PIXEL_CLOCKS.length);
  });

  it.each([
    ['a sum', 0, ' + 1;', ' + 2;'],
    ['an edge', 1, /posedge (?=\w+[\d\]])/g, 'negedge '],
  ])('and does not, once %s is changed for us alone', async (_, seed, before, after) => {
    const { name, text } = runs[seed].design;
    const [netlist] = await netlistsOf([{ name, text: text.replace(before, after) }]);
    for (const watching of ['all', 'few'])
      expect(() => follow({ ...runs[seed], circuit: circuitOfNetlist(netlist) }, watching)).toThrow(/should be|a stop/);
  });
});

describe('300 more random designs @full', () => {
  const BATCH = 25;
  const firsts = range(0, 12).map((batch) => 100 + BATCH * batch);

  it.each(firsts)('agree with Icarus, from seed %i', async (first) => {
    const runs = await runsOf(range(first, BATCH), 2000);
    expectEveryLoopUsed(runs.flatMap((run) => [follow(run, 'all'), follow(run, 'few')]));
  });

  it.each(firsts.slice(0, 2))("agree with Icarus when read as a student's project is, from seed %i", async (first) => {
    const runs = await runsOf(range(first, BATCH), 300, elaboratedNetlistsOf);
    expect(runs.map((run) => follow(run, 'all'))).toHaveLength(BATCH);
  });

  it('have every part among them, several times', () => {
    const designs = range(firsts[0], BATCH * firsts.length).map(randomDesign);
    const wanted = [...PART_NAMES, 'falling edge', 'reset from a register'];
    expect(wanted.filter((part) => designs.filter(({ features }) => features.has(part)).length < 10)).toEqual([]);
  });
});
