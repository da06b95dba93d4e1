// Makes the app work offline. A new version waits until the old one's tabs have closed, so no game is ever interrupted.
import { addRoute, matchPrecache, precache } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

/** Every file of the build, put in by the build. */
declare const FILES: { url: string; revision: string }[];

const PATIENCE_MS = 3000;

precache(FILES);

/** The network goes first, so that a rebuild or a new release shows at the next load. */
async function page({ request }: { request: Request }): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  return response && response.status < 500 ? response : ((await matchPrecache('index.html')) ?? fresh);
}

const home = new URL('./', location.href).pathname.replace(/[^\w/]/g, '\\$&');
registerRoute(new NavigationRoute(page, { allowlist: [new RegExp(`^${home}(index\\.html)?(\\?|$)`)] }));
addRoute();
