import { spawnSync } from 'node:child_process';

const PROGRAMS = {
  biome: '@biomejs/biome/bin/biome',
  playwright: '@playwright/test/cli.js',
  postject: 'postject/dist/cli.js',
  tsc: 'typescript/bin/tsc',
  tsx: 'tsx/dist/cli.mjs',
  vite: 'vite/bin/vite.js',
  vitest: 'vitest/vitest.mjs',
};

/** Runs an installed program with its output shown, through Node so that no shell is needed. True on success. */
export function run(program: keyof typeof PROGRAMS, ...args: string[]): boolean {
  return spawnSync(process.execPath, [`node_modules/${PROGRAMS[program]}`, ...args], { stdio: 'inherit' }).status === 0;
}
