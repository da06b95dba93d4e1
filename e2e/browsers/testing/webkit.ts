import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { Command, Name } from 'selenium-webdriver/lib/command.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

/** As on an iPhone, sound needs a gesture. */
const FLAGS = ['--automation', '--autoplay-policy=deny', '--media-playback-requires-user-gesture=true'];

/** WebKitGTK's own small browser. It has no headless mode, so each has a display to itself, and with it the focus. */
export async function startWebKit({ proxyPort, home, downloads, start, atEnd }, flags) {
  const screen = start('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp']);
  const [display] = await once(screen.stdout, 'data');

  writeFileSync(join(home, 'user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  const port = await findFreePort('127.0.0.1');
  const env = { XDG_CONFIG_HOME: home, DISPLAY: `:${Number(display)}` };
  start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], env).stderr.resume();
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 30_000);

  const proxy = `127.0.0.1:${proxyPort}`;
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(address)
    .withCapabilities({
      browserName: 'MiniBrowser',
      proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
      'webkitgtk:browserOptions': { args: [...FLAGS, ...flags] },
    })
    .build();
  atEnd(() => driver.quit());
  const run = (script) => driver.executeScript(`return ${script}`);

  return {
    open: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    run,
    perform: (source) => driver.execute(new Command(Name.ACTIONS).setParameter('actions', [source])),
    pickFile: async (input, path) => (await run(input)).sendKeys(path),
    async resize({ width, height }) {
      const toolbar = await run('outerHeight - innerHeight');
      await driver
        .manage()
        .window()
        .setRect({ width, height: height + toolbar });
    },
    screenshot: () => driver.takeScreenshot(),
  };
}
