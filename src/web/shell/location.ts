import { signal } from '@preact/signals';

/** The part after `#` as a URL: routes live there, so that a static host needs no rewriting. */
function readRoute(): URL {
  // Before version 130, Chrome finds no path after a scheme that it does not know.
  return new URL(`http://app.invalid/${location.hash.replace(/^#\/?/, '')}`);
}

export const route = signal(readRoute());

addEventListener('hashchange', () => {
  route.value = readRoute();
});

/** Changes the address with no new entry in the history, so that Back and reload do not repeat a request in it. */
export function replaceRoute(path: string): void {
  history.replaceState(null, '', `#${path}`);
  route.value = readRoute();
}

export function goTo(path: string): void {
  location.hash = path;
}
