// Makes the app work offline. A new release takes over at once, but tabs that are open keep their own release's files.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

/** Every file of the build, put in by the build. */
declare const FILES: { url: string; revision: string }[];

interface WorkerEvent extends Event {
  readonly resultingClientId: string;
  waitUntil(work: Promise<unknown>): void;
}

// TypeScript cannot have a page's globals and a service worker's in one project.
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    get(id: string): Promise<unknown>;
    matchAll(): Promise<{ readonly id: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: WorkerEvent) => void): void;
};

const PATIENCE_MS = 3000;

const release = new PrecacheController();
release.addToCacheList(FILES);

self.addEventListener('install', (event) => event.waitUntil(release.install(event).then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

/** Drops the files of other releases, if the page that is loading is the only one and no release is on its way. */
async function tidy(event: WorkerEvent): Promise<void> {
  await self.clients.get(event.resultingClientId);
  const isAlone = (await self.clients.matchAll()).every(({ id }) => id === event.resultingClientId);
  if (isAlone && !self.registration.installing && !self.registration.waiting) await release.activate(event);
}

/** The network goes first, so that a rebuild or a new release shows at the next load. */
async function page({ request, event }: { request: Request; event: WorkerEvent }): Promise<Response> {
  event.waitUntil(tidy(event));
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  return response && response.status < 500 ? response : ((await release.matchPrecache('index.html')) ?? fresh);
}

/** An asset's name has a hash of its content, so a copy that any release stored will do. */
async function asset({ request }: { request: Request }): Promise<Response> {
  return (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

const home = new URL('./', location.href);
const homePattern = home.pathname.replace(/[^\w/]/g, '\\$&');
registerRoute(new NavigationRoute(page, { allowlist: [new RegExp(`^${homePattern}(index\\.html)?(\\?|$)`)] }));
registerRoute(new PrecacheRoute(release));
registerRoute(({ url }) => url.href.startsWith(`${home}assets/`), asset);
