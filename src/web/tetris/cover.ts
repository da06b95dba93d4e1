// What stands between the player and the well: a dialog or a menu of any part of the app, or of the browser.

/** Inside `:is`, a selector that Safari 16 does not know is no error. */
export const isCovered = (): boolean => document.querySelector(':is(dialog[open], :popover-open)') !== null;

/** Also tells when the screen is turned, since the hands then leave the game. It listens until `signal` aborts. */
export function watchForCover(onCover: () => void, signal: AbortSignal): void {
  // Only the latest browsers send an event when a dialog opens.
  const dialogs = new MutationObserver(() => isCovered() && onCover());
  dialogs.observe(document.body, { subtree: true, attributeFilter: ['open'] });
  signal.addEventListener('abort', () => dialogs.disconnect());
  addEventListener('beforetoggle', (event) => event.newState === 'open' && onCover(), { capture: true, signal });
  addEventListener('contextmenu', (event) => event.defaultPrevented || onCover(), { signal });
  matchMedia('(orientation: portrait)').addEventListener('change', onCover, { signal });
}
