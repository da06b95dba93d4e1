import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { afterEach, expect, test, vi } from 'vitest';
import { print } from './output.ts';
import { runProgram } from './program.ts';

vi.mock('./output.ts');

afterEach(() => vi.restoreAllMocks());

/** For a command line that ends before its command starts. */
async function run(line, language = 'en') {
  const output = vi.mocked(print).mockClear();
  const errors = vi.spyOn(console, 'error').mockReturnValue();
  const status = await runProgram(['--lang', language, ...line.split(' ')]);
  const [stdout, stderr] = [output, errors].map(({ mock }) =>
    stripVTControlCharacters(mock.calls.map(([line]) => line).join('\n')),
  );
  return { status, stdout, stderr };
}

test.each([
  ['serv', 'There is no command "serv".\nDid you mean serve?'],
  ['--colour', 'There is no option --colour.\nRun "stonefall serve --help" for the usage.'],
  ['--port', '--port <number> needs a value.\nRun "stonefall serve --help" for the usage.'],
  ['--port 65536', '"65536" is not a valid value for --port <number>.\nUse a whole number from 0 to 65535.'],
  ['--host= --port=x', '"" is not a valid value for --host <address>.\nUse an address or a name, such as 127.0.0.1.'],
  ['--lang fr', '"fr" is not a valid value for --lang <language>.\nUse one of: en, zh.'],
  ["it's", 'There is no command "it\'s".\nRun "stonefall --help" for the usage.'],
  ['gomoku hots', 'There is no command "hots".\nRun "stonefall gomoku --help" for the usage.'],
  ['serve now', 'There are too many arguments.\nRun "stonefall serve --help" for the usage.'],
  ['--lan --host ::1', '--lan cannot be used with --host <address>.\nRun "stonefall serve --help" for the usage.'],
  ['gomoku join', '<link> is required.\nRun "stonefall gomoku join --help" for the usage.'],
  ["gomoku --level it's", '"it\'s" is not a valid value for --level <number>.\nUse a whole number from 1 to 8.'],
])('stonefall %s is bad usage', async (line, message) => {
  expect(await run(line)).toEqual({ status: 2, stdout: '', stderr: `Error: ${message}` });
});

test.each([
  ['gomoku --stones X', 'two visible characters'],
  ['gomoku host --clock soon', 'such as 10+5'],
  ['tetris --das 401', 'from 0 to 400'],
])('stonefall %s is refused with advice', async (line, advice) => {
  expect(await run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
});

test.each(['serve', 'gomoku', 'gomoku host', 'gomoku join', 'tetris'])(
  'the Chinese help of %s fits 80 columns, and ends with an example',
  async (command) => {
    const { stdout } = await run(`${command} --help`, 'zh');
    expect(stdout.split('\n').filter((line) => stringWidth(line) > 80)).toEqual([]);
    expect(stdout).toMatch(/示例：\n {2}stonefall/);
  },
);

test('a default that is not a plain value is shown by its description', async () => {
  expect((await run('match --help')).stdout).toMatch(/\(default:\s+0,10\)/);
});

test('the help of a subcommand leaves out the flags that do nothing there', async () => {
  const { stdout } = await run('gomoku join --help');
  expect(stdout).toMatch(/--theme.*--lang/s);
  expect(stdout).not.toMatch(/--level|--rule|--resume/);
});
