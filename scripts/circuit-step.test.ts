import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createServer } from 'vite';
import { expect, it } from 'vitest';
import { keepCircuitLines } from './circuit-step.ts';

const path = 'src/tetris/circuit/control.ts';

async function served(query = '') {
  const server = await createServer({
    configFile: false,
    plugins: [keepCircuitLines()],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null, preTransformRequests: false },
  });
  const { code } = await server.transformRequest(`/@fs/${resolve(path)}${query}`).finally(() => server.close());
  return code;
}

it('the development server leaves each line of a circuit where it is', async () => {
  const code = await served();
  const setters = (text) => text.split('\n').flatMap((line, index) => (line.includes('.set(') ? [index] : []));
  expect(setters(code)).toEqual(setters(readFileSync(path, 'utf8')));
  expect(setters(code).length).toBeGreaterThan(10);
});

it('the development server gives the text of a circuit whole', async () => {
  expect(await served('?raw')).toContain(`export default ${JSON.stringify(readFileSync(path, 'utf8'))}`);
});
