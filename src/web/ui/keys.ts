import { useLayoutEffect } from 'preact/hooks';

export const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null;

/** Such a press is the browser's or the system's. */
export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Hears the keys pressed anywhere on the page, except in a dialog or while an input method is composing. */
export function usePageKeys(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!event.defaultPrevented && !event.isComposing && !isDialogOpen()) onKey(event);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [onKey]);
}

/** Caps Lock makes the key a capital too, so Shift itself is asked about. */
export function isUndoKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  return key.toLowerCase() === 'z' && (ctrlKey || metaKey) && !shiftKey;
}
