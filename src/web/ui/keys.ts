import { useLayoutEffect } from 'preact/hooks';

/** Hears the keys pressed anywhere on the page, except in a dialog or while an input method is composing. */
export function usePageKeys(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!event.defaultPrevented && !event.isComposing && !document.querySelector('dialog[open]')) onKey(event);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [onKey]);
}

/** Caps Lock makes the key a capital too, so Shift itself is asked about. */
export function isUndoKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  return key.toLowerCase() === 'z' && (ctrlKey || metaKey) && !shiftKey;
}
