import { GameDatabase } from '../database.ts';
import { Importer } from '../importer.ts';

export function memoryShelf() {
  const kept = new Map();
  let lastId = 0;
  return {
    kept,
    ids: async () => [...kept.keys()],
    block: async (id) => kept.get(id)?.block,
    records: async (id) => kept.get(id)?.records,
    append: async (block, records, last) =>
      [...kept.keys()].at(-1) === last && Boolean(kept.set(++lastId, { block, records })),
  };
}

/** `files` has the text or the bytes of each, by its name. */
export async function imported(files, database = new GameDatabase(memoryShelf()), options = {}) {
  const problems = [];
  const importer = new Importer(database, options, { onProblem: (problem) => problems.push(problem), onProgress() {} });
  for (const [path, content] of Object.entries(files)) await importer.addFile(path, Buffer.from(content));
  await importer.finish();
  return { database, problems, counts: importer.counts };
}
