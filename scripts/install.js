// Runs before any dependency exists, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.stonefall-installed';

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  fail(`Stonefall needs Node 22.12 or later, or 20.19, and this is ${process.version}. See https://nodejs.org.`);
}

// Some packages are native programs, so a folder copied from another system is out of date too.
const wanted = createHash('sha256')
  .update(`${process.platform} ${process.arch}`)
  .update(readFileSync('package-lock.json'))
  .digest('hex');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== wanted) {
  console.error('Installing dependencies…');
  // This may be run by npm itself, whose own flags are in the environment, and whose `prepare` would run it again.
  const flags = '--no-save --include=dev --ignore-scripts --no-global --no-dry-run --no-audit --no-fund';
  // On Windows npm is a .cmd file, which only a shell can start.
  const { status } = spawnSync(`npm install ${flags}`, {
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) fail('The dependencies could not be installed; npm gives the cause above.');
  writeFileSync(STAMP, wanted);
}
