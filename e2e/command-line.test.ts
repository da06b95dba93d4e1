import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startStonefall, stonefall } from './testing/command.ts';

async function serve() {
  const child = startStonefall(['--port', '0', '--no-open']);
  onTestFinished(() => child.kill());
  const [line] = await once(child.stdout, 'data');
  return { child, url: new URL(/^Stonefall is running at (\S+)\n$/.exec(line)[1]) };
}

test('with no command it serves the app on loopback', async () => {
  const { url } = await serve();
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toContain('<title>Stonefall</title>');
});

test.skipIf(process.platform === 'win32')('Ctrl-C stops it cleanly, with a connection open', async () => {
  const { child, url } = await serve();
  await fetch(url);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a port in use is a failure that names the port and the fix', async () => {
  const { url } = await serve();
  expect(stonefall(['serve', '--port', url.port])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `Error: Port ${url.port} is in use. Choose another with --port, or let --port 0 pick a free one.\n`,
  });
});

test('the locale picks the language, and --lang overrides it', () => {
  const chinese = { LANG: 'zh_CN.UTF-8' };
  const stderr = '错误：没有“serv”这个命令。\n是不是想输入 serve？\n';
  expect(stonefall(['serv'], chinese)).toMatchObject({ status: 2, stdout: '', stderr });
  expect(stonefall(['--lang', 'en', 'serv'], chinese).stderr).toMatch(/^Error/);
  expect(stonefall(['serve', '--help', '--lang=zh']).stdout).toMatch(/^用法：.*\[选项].*（默认：8086）.*示例：/s);
});

test('--help ends with an example', () => {
  expect(stonefall(['--help'])).toMatchObject({ status: 0, stdout: expect.stringMatching(/Examples:\n {2}stonefall/) });
});

test('--version prints the version of the package', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(stonefall(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});
