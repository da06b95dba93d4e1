// Which of the app's files the service worker fetches at the first visit, and which wait for their page.
import type { Manifest } from 'vite';

/** These pages wait whole. The rest are small enough for everyone to have, so the games work after any visit. */
const LARGE_PAGES = ['fpga', 'verilog', 'pc', 'study'];
/** A page goes by its folder's name, but for this one. It has a name of its own so that the Tetris lab fetches no Yosys. */
const NAMES: Readonly<Record<string, string>> = { 'fpga/own/page.tsx': 'verilog' };
/** On any page, a file of this size waits, with whatever only it needs. */
export const LARGE_FILE_BYTES = 160_000;

/** The computer cannot play Gomoku without these, so they never wait. */
const isWeights = (url: string): boolean => url.endsWith('.bin');

/** Yosys waits until it is first run, under a name of its own, as if it were a page. */
export const isYosys = (url: string): boolean => /^assets\/yosys\.core.*\.wasm$/.test(url);

export interface OfflinePlan {
  readonly atOnce: readonly string[];
  /** By a page's name, the rest of what it can come to need. */
  readonly byPage: Readonly<Record<string, readonly string[]>>;
}

export function planOffline(files: ReadonlyMap<string, Buffer>, manifest: Manifest): OfflinePlan {
  const chunks = Object.values(manifest);
  const entry = manifest['index.html'];
  const pages = (entry.dynamicImports ?? []).map((source) => [
    NAMES[source] ?? source.split('/')[0],
    manifest[source].file,
  ]);
  const assets = [...files.keys()].filter((url) => url.startsWith('assets/'));

  // Vite's manifest does not look inside workers. An asset's name is unique, so whoever needs it has it in its text.
  const needsOf = (url: string): string[] => [
    ...(chunks.find(({ file }) => file === url)?.css ?? []),
    ...(url === entry.file ? [] : assets.filter((asset) => files.get(url)?.includes(asset.slice('assets/'.length)))),
  ];
  const neededBy = (roots: string[], isFollowed = (_url: string): boolean => true): Set<string> => {
    const found = new Set(roots);
    for (const url of found) for (const next of needsOf(url).filter(isFollowed)) found.add(next);
    return found;
  };

  const shell = neededBy([...files.keys()].filter((url) => !assets.includes(url)));
  const smallPages = pages.filter(([name]) => !LARGE_PAGES.includes(name)).map(([, url]) => url);
  const atOnce = new Set([
    ...shell,
    ...neededBy(smallPages, (url) => isWeights(url) || (files.get(url)?.length ?? 0) < LARGE_FILE_BYTES),
  ]);
  const byPage: Record<string, string[]> = Object.fromEntries(
    pages.map(([name, url]) => [
      name,
      [...neededBy([url])].filter((needed) => !atOnce.has(needed) && !isYosys(needed)).sort(),
    ]),
  );
  if (assets.some(isYosys)) byPage.yosys = assets.filter(isYosys).sort();
  const planned = new Set([...atOnce, ...Object.values(byPage).flat()]);
  const stray = assets.find((url) => !planned.has(url));
  if (stray) throw new Error(`No page is seen to need ${stray}, so it would never work offline.`);
  return { atOnce: [...atOnce].sort(), byPage };
}
