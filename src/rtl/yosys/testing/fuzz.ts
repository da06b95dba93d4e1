// Holds the compiled loops to the `Stepper` alone, or to Icarus, on as many random designs as there is time for.
//
//   npx tsx src/rtl/yosys/testing/fuzz.ts [--from 0] [--seeds 100] [--clocks 5000] [--variants 2] [--cache FOLDER] [--icarus]
//   npx tsx src/rtl/yosys/testing/fuzz.ts --icarus --mended        reads each as a student's project is read
//   npx tsx src/rtl/yosys/testing/fuzz.ts --from 5 --step 6        keeps to one recipe, here that with a pixel clock
//   npx tsx src/rtl/yosys/testing/fuzz.ts --from SEED --show       prints one design
import { parseArgs } from 'node:util';
import { follow, pathsIn } from './follow.ts';
import { cachedNetlistsOf, circuitOfNetlist, elaboratedNetlistsOf, netlistsOf } from './netlists.ts';
import { randomDesign, randomScript } from './random-design.ts';
import { icarusHistories, stepperHistory } from './references.ts';

const BATCH = 20;

const text = (value) => ({ type: 'string', default: value });
const { values } = parseArgs({
  options: {
    ...{ from: text('0'), step: text('1'), seeds: text('100'), clocks: text('5000'), variants: text('2') },
    ...{ cache: text(), icarus: { type: 'boolean' }, mended: { type: 'boolean' }, show: { type: 'boolean' } },
  },
});
const [from, step, seeds, clocks, variants] = ['from', 'step', 'seeds', 'clocks', 'variants'].map((name) =>
  Number(values[name]),
);

/** By name, the sum of each statistic, and the runs in which it was more than 1. */
const totals = new Map();
let failures = 0;

function tryRun(run, netlist) {
  const circuit = circuitOfNetlist(netlist);
  const history = run.history ?? stepperHistory(circuit, pathsIn(circuit, run.design), run.script);
  for (let variant = -1; variant < variants; variant++) {
    const done = follow({ ...run, circuit, history }, variant < 0 ? 'all' : 'few', Math.max(0, variant));
    for (const [name, value] of Object.entries(done)) {
      const { sum, runs } = totals.get(name) ?? { sum: 0, runs: 0 };
      totals.set(name, { sum: sum + value, runs: runs + Number(value > 1) });
    }
  }
}

if (values.show) console.log(randomDesign(from).text);
else {
  for (let first = 0; first < seeds; first += BATCH) {
    const designs = Array.from({ length: Math.min(BATCH, seeds - first) }, (_, at) =>
      randomDesign(from + step * (first + at)),
    );
    const netlists = values.mended
      ? []
      : await (values.cache ? cachedNetlistsOf(designs, values.cache) : netlistsOf(designs));
    const runs = designs.map((design) => ({ design, script: randomScript(design, clocks) }));
    const histories = values.icarus ? icarusHistories(runs) : [];
    for (const [at, run] of runs.entries()) {
      try {
        tryRun({ ...run, history: histories[at] }, netlists[at] ?? (await elaboratedNetlistsOf([run.design]))[0]);
      } catch (error) {
        failures++;
        console.log(error.message.startsWith('Seed') ? error.message : `Seed ${run.design.seed}: ${error.stack}`);
      }
    }
  }
  console.log([...totals].map(([name, { sum, runs }]) => `${name} ${sum} in ${runs} runs`).join('; '));
  console.log(`${failures} of ${seeds} seeds failed`);
  process.exitCode = Number(failures > 0);
}
