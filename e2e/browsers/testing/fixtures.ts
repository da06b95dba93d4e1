import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startFirefox } from './firefox.ts';
import { buildProbe, startGateway } from './gateway.ts';
import { personAt } from './person.ts';
import { startWebKit } from './webkit.ts';

export { expect };

const STARTERS = { firefox: startFirefox, webkit: startWebKit };

/** A home for one browser, so that it sees nothing of whoever runs the test. */
function makePlace(proxyPort, atEnd) {
  const home = mkdtempSync(join(tmpdir(), 'stonefall-'));
  atEnd(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const downloads = join(home, 'downloads');
  mkdirSync(downloads);
  const start = (program, args, env) => {
    const child = spawn(program, args, { env: { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', ...env } });
    const exited = once(child, 'exit');
    atEnd(() => child.kill() && exited);
    return child;
  };
  return { proxyPort, home, downloads, start, atEnd };
}

/** A test in the project's browser, which fails also on any page error or breach of the content security policy. */
export const test = base.extend({
  probe: [async ({ browserName: _ }, use) => use(await buildProbe()), { scope: 'worker' }],

  gateway: async ({ baseURL, probe }, use) => {
    const gateway = await startGateway(new URL(baseURL).port, probe);
    await use(gateway);
    gateway.stop();
    expect(gateway.breaches).toEqual([]);
  },

  /** Makes a person with a new browser of their own, which may be given flags. */
  person: async ({ browserName, gateway }, use, info) => {
    const people = [];
    const endings = [];
    await use(async (...flags) => {
      const place = makePlace(gateway.port, (ending) => endings.unshift(ending));
      const person = personAt(await STARTERS[browserName](place, flags), place);
      await person.resize({ width: 1280, height: 800 });
      people.push(person);
      return person;
    });
    try {
      for (const [index, person] of people.entries()) {
        expect.soft(await person.gatherFaults()).toEqual([]);
        if (info.errors.length > 0) writeFileSync(info.outputPath(`person-${index}.png`), await person.screenshot());
      }
    } finally {
      for (const ending of endings) await Promise.allSettled([ending()]);
    }
  },

  ada: async ({ person }, use) => use(await person()),
});
