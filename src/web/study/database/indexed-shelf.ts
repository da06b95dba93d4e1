import { promisifyRequest } from 'idb-keyval';
import { DATABASE_VERSION, DatabaseError, type Shelf, type StoredBlock } from '../../../gomoku/database/shelf.ts';

const STORES = ['blocks', 'records'];

export class IndexedShelf implements Shelf {
  #opening: Promise<IDBDatabase> | undefined;

  async ids(): Promise<number[]> {
    return (await promisifyRequest((await this.#read('blocks')).getAllKeys())) as number[];
  }

  async block(id: number): Promise<StoredBlock | undefined> {
    return promisifyRequest((await this.#read('blocks')).get(id));
  }

  async records(id: number): Promise<string | undefined> {
    return promisifyRequest((await this.#read('records')).get(id));
  }

  async append(block: StoredBlock, records: string, lastId: number | undefined): Promise<boolean> {
    const transaction = (await this.#open()).transaction(STORES, 'readwrite', { durability: 'strict' });
    const [blocks, texts] = STORES.map((name) => transaction.objectStore(name));
    let isAdded = false;
    const last = blocks.openKeyCursor(null, 'prev');
    last.onsuccess = () => {
      isAdded = last.result?.key === lastId;
      const added = isAdded ? blocks.add(block) : undefined;
      if (added) added.onsuccess = () => texts.add(records, added.result);
    };
    await promisifyRequest(transaction);
    return isAdded;
  }

  async clear(): Promise<void> {
    const transaction = (await this.#open()).transaction(STORES, 'readwrite');
    for (const name of STORES) transaction.objectStore(name).clear();
    await promisifyRequest(transaction);
  }

  async #read(name: string): Promise<IDBObjectStore> {
    return (await this.#open()).transaction(name).objectStore(name);
  }

  #open(): Promise<IDBDatabase> {
    this.#opening ??= this.#connect();
    return this.#opening;
  }

  async #connect(): Promise<IDBDatabase> {
    const request = indexedDB.open('stonefall-database', DATABASE_VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore('blocks', { autoIncrement: true });
      request.result.createObjectStore('records');
    };
    try {
      const database = await promisifyRequest(request);
      // A later version in another tab must not wait for this one, and a browser may close it at any time.
      database.onclose = database.onversionchange = () => {
        database.close();
        this.#opening = undefined;
      };
      return database;
    } catch (error) {
      this.#opening = undefined;
      throw error instanceof DOMException && error.name === 'VersionError' ? new DatabaseError('newer') : error;
    }
  }
}
