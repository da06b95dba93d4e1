import { useLayoutEffect } from 'preact/hooks';
import { settings } from './settings.ts';

/** Gives the whole page the chosen look, for as long as the caller is shown. */
export function useLook(): void {
  const { look } = settings.value;
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.look = look;
    return () => delete dataset.look;
  }, [look]);
}
