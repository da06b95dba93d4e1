import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';

/** Run it last, since the worker lists every other file of the app. */
export async function buildServiceWorker(outDir: string): Promise<void> {
  const { build } = await import('vite');
  const files = globSync(['**', '!licences/**', '!sw.js'], { cwd: outDir })
    .sort()
    .map((url) => ({
      url,
      revision: createHash('sha256')
        .update(readFileSync(join(outDir, url)))
        .digest('hex')
        .slice(0, 12),
    }));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
    build: {
      lib: { entry: 'src/web/service-worker.ts', name: 'worker', formats: ['iife'], fileName: () => 'sw.js' },
      license: { fileName: 'licences/service-worker.md' },
      outDir,
      emptyOutDir: false,
    },
  });
}
