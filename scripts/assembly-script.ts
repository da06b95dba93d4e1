import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import asc from 'assemblyscript/asc';

/** Compiles a folder's `index.ts` to WebAssembly, with SIMD and no runtime. */
export async function compileAssemblyScript(folder: string, flags: readonly string[]): Promise<Uint8Array> {
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main(
    [
      ...['index.ts', '--baseDir', folder, '--outFile', 'index.wasm'],
      ...['--runtime', 'stub', '--use', 'abort=', '--noAssert', '--enable', 'simd'],
      ...flags,
    ],
    {
      readFile: readSource,
      writeFile: (_name, contents) => {
        if (contents instanceof Uint8Array) binary = contents;
      },
    },
  );
  if (error || !binary) throw new Error(`${folder} did not compile:\n${stderr.toString()}`, { cause: error });
  return binary;
}

/**
 * Our AssemblyScript keeps to TypeScript's syntax, for the linter's sake. AssemblyScript differs in wanting imports without
 * `.ts`, and `@inline` as a decorator. It also asks for files that may not exist, expecting null.
 */
function readSource(name: string, folder: string): Promise<string | null> {
  return readFile(resolve(folder, name), 'utf8').then(
    (source) => source.replaceAll(".ts';", "';").replaceAll('/** @inline */', '@inline'),
    () => null,
  );
}
