import { run } from './run.ts';
import {
  installAdvice,
  OTHER_BROWSERS,
  provideSystemTools,
  type Suite,
  SYSTEM_TOOLS,
  thisHost,
} from './system-tools.ts';

const isFull = process.argv.includes('--full');
const host = thisHost();
const missing = provideSystemTools(isFull ? [...SYSTEM_TOOLS, ...OTHER_BROWSERS] : SYSTEM_TOOLS, host);
const leftOut = new Set<Suite>(missing.map((tool) => tool.suite));
const missingNote = `Missing tools: ${missing.map((tool) => tool.apt).join(', ')}.\n${installAdvice(missing, host)}`;

if (host.isCi && missing.length > 0) {
  console.error(missingNote);
  process.exit(1);
}
if (!run('tsx', 'scripts/build.ts')) process.exit(1);

const projects = (leftOut.has('hardware') ? ['unit'] : ['unit', 'hardware']).flatMap((name) =>
  isFull ? [name, `${name}-full`] : [name],
);
const vitestFilter = isFull ? [] : ['--testNamePattern', '^(?!.*@full)'];
const playwrightFilter = isFull ? [] : ['--grep-invert', '@full'];
const checks: Record<string, () => boolean> = {
  Lint: () => run('biome', 'check', '--error-on-warnings'),
  Types: () => run('tsc'),
  Tests: () => run('vitest', 'run', ...projects.map((name) => `--project=${name}`), ...vitestFilter),
};
// One run, since each empties the folder where the last left its pictures of failures.
const browsers = [
  ...(leftOut.has('browser') ? [] : ['chromium']),
  ...(['firefox', 'webkit'] as const).filter((name) => isFull && !leftOut.has(name)),
];
if (browsers.length > 0) {
  checks['Browser tests'] = () =>
    run('playwright', 'test', ...browsers.map((name) => `--project=${name}`), ...playwrightFilter);
}

// Every check runs even after a failure, so that one run shows all there is to mend.
const failed: string[] = [];
for (const [name, check] of Object.entries(checks)) {
  console.log(`\n== ${name} ==`);
  if (!check()) failed.push(name);
}

if (leftOut.size > 0) console.log(`\nSuites left out: ${[...leftOut].join(', ')}. ${missingNote}`);
console.log(failed.length > 0 ? `\nFailed: ${failed.join(', ')}.` : `\nPassed: ${Object.keys(checks).join(', ')}.`);
process.exitCode = failed.length > 0 ? 1 : 0;
