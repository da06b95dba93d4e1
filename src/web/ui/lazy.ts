import { useEffect, useState } from 'preact/hooks';

/** A module's default export, once it has come. A browser remembers a failed import, so only a reload tries it again. */
export function useLazy<Export>(load: () => Promise<{ default: Export }>): Export | 'unreachable' | undefined {
  const [loaded, setLoaded] = useState<Export | 'unreachable'>();
  useEffect(() => {
    load().then(
      (module) => setLoaded(() => module.default),
      () => setLoaded('unreachable'),
    );
  }, [load]);
  return loaded;
}
