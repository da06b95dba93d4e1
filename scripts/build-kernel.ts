import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import binaryen from 'assemblyscript/binaryen';
import writeFileAtomic from 'write-file-atomic';
import { PARAMS_SECTION } from '../src/gomoku/engine/instance.ts';
import { SearchParam } from '../src/gomoku/engine/kernel/search-params.ts';
import { compileAssemblyScript } from './assembly-script.ts';

const ENGINE = fileURLToPath(new URL('../src/gomoku/engine/', import.meta.url));

const MEMORY_FLAGS = ['--importMemory', '--noExportMemory', '--initialMemory', '1', '--maximumMemory', '32768'];
/** In Binaryen's units: enough that the kernel's small accessors cost no call. */
const LARGEST_INLINED_FUNCTION = 90;

/** Compiles the Gomoku engine's kernel to `src/gomoku/engine/kernel.wasm`. */
export async function buildKernel(): Promise<void> {
  const binary = await compileAssemblyScript(`${ENGINE}kernel`, MEMORY_FLAGS);
  await writeFileAtomic(`${ENGINE}kernel.wasm`, Buffer.from(optimise(binary, await readSearchParams())));
}

async function readSearchParams(): Promise<Int16Array> {
  const values: Record<string, number> = JSON.parse(await readFile(`${ENGINE}kernel/search-params.json`, 'utf8'));
  return Int16Array.from({ length: SearchParam.Count }, (_, param) => {
    const name = SearchParam[param];
    if (!Number.isInteger(values[name])) throw new Error(`search-params.json lacks ${name}`);
    return values[name];
  });
}

/** Asyncify rewrites the functions that can reach the checkpoint, so that the host can pause and resume them. */
function optimise(binary: Uint8Array, searchParams: Int16Array): Uint8Array {
  const { SIMD128, BulkMemory, BulkMemoryOpt, SignExt, NontrappingFPToInt, MutableGlobals } = binaryen.Features;
  const module = binaryen.readBinary(binary);
  try {
    module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | SignExt | NontrappingFPToInt | MutableGlobals);
    binaryen.setOptimizeLevel(3);
    binaryen.setShrinkLevel(0);
    binaryen.setAlwaysInlineMaxSize(LARGEST_INLINED_FUNCTION);
    binaryen.setPassArgument('asyncify-imports', 'budget.checkpoint');
    module.optimize();
    module.runPasses(['asyncify']);
    module.optimize();
    module.addCustomSection(PARAMS_SECTION, new Uint8Array(searchParams.buffer));
    if (!module.validate()) throw new Error('The Gomoku kernel is not valid WebAssembly');
    return module.emitBinary();
  } finally {
    module.dispose();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildKernel();
