import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import BiDi from 'selenium-webdriver/bidi/index.js';
import { FIREFOX, locate } from '../../../scripts/system-tools.ts';

const FINE_POINTER_THAT_HOVERS = 0b110;

const preferences = ({ proxyPort, downloads }) => ({
  'browser.download.folderList': 2,
  'browser.download.dir': downloads,
  'browser.download.alwaysOpenPanel': false,
  // With no window it would take itself to have no mouse.
  'ui.primaryPointerCapabilities': FINE_POINTER_THAT_HOVERS,
  'ui.allPointerCapabilities': FINE_POINTER_THAT_HOVERS,
  // Whatever is not for 127.0.0.1 goes to the proxy, or nowhere.
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': proxyPort,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': proxyPort,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  // Under remote control, Firefox turns off the rest of its services itself.
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
});

async function addressFrom(output) {
  for await (const line of createInterface(output)) {
    const [, address] = /^WebDriver BiDi listening on (\S+)/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('Firefox did not start.');
}

/** The system's Firefox. It speaks WebDriver BiDi itself, and so needs no driver. */
export async function startFirefox(place, flags) {
  const profile = join(place.home, 'profile');
  mkdirSync(profile);
  const lines = Object.entries(preferences(place)).map((pair) => `user_pref(${pair.map((it) => JSON.stringify(it))});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const args = ['--headless', '--no-remote', '--remote-debugging-port=0', '--profile', profile, ...flags];
  // Without this, Firefox ignores the address given for its remote settings.
  const { stderr } = place.start(locate(FIREFOX), args, { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' });
  const bidi = new BiDi(`${await addressFrom(stderr)}/session`);
  stderr.resume();

  async function send(method, params = {}) {
    const { error, message, result } = await bidi.send({ method, params });
    if (error || result.exceptionDetails) throw new Error(`${method}: ${message ?? result.exceptionDetails.text}`);
    return result;
  }
  await send('session.new', { capabilities: {} });
  place.atEnd(() => send('browser.close'));
  const { context } = await send('browsingContext.create', { type: 'tab' });
  const evaluate = async (expression) =>
    (await send('script.evaluate', { expression, target: { context }, awaitPromise: true })).result;

  return {
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
    run: async (script) =>
      JSON.parse((await evaluate(`(async () => JSON.stringify(await ${script} ?? null))()`)).value),
    perform: (source) => send('input.performActions', { context, actions: [source] }),
    pickFile: async (input, path) => send('input.setFiles', { context, element: await evaluate(input), files: [path] }),
    resize: (viewport) => send('browsingContext.setViewport', { context, viewport }),
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
  };
}
