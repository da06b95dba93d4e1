import { resolve, sep } from 'node:path';
import type { Plugin } from 'vite';
import { type BuildStep, runIfStale } from './stamps.ts';

const SOURCES = ['kernel', 'weights'].map((name) => `src/gomoku/engine/${name}`);

export const kernel: Required<BuildStep> = {
  name: 'kernel',
  inputs: [
    'package-lock.json',
    'scripts/build-kernel.ts',
    'src/gomoku/engine/weights.ts',
    ...SOURCES.map((folder) => `${folder}/**`),
  ],
  output: 'src/gomoku/engine/kernel.wasm',
  async run() {
    console.error('Building the Gomoku engine…');
    // The compiler takes a second to load, which a start with nothing to build should not pay.
    const { buildKernel } = await import('./build-kernel.ts');
    await buildKernel();
  },
};

/** No module imports the kernel's sources, so Vite's development server has to be told about them. */
export function rebuildKernelOnChange(): Plugin {
  return {
    name: 'rebuild-kernel',
    apply: 'serve',
    async configureServer(server) {
      const folders = SOURCES.map((folder) => resolve(folder));
      const rebuild = async (): Promise<void> => {
        try {
          await runIfStale(kernel);
          server.ws.send({ type: 'full-reload' });
        } catch (error) {
          server.config.logger.error(String(error));
          server.ws.send({ type: 'error', err: { message: String(error), stack: '' } });
        }
      };
      let builds = rebuild();
      server.watcher.add(folders).on('all', (_, path) => {
        if (folders.some((folder) => resolve(path).startsWith(folder + sep))) builds = builds.then(rebuild);
      });
      await builds;
    },
  };
}
