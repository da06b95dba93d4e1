import * as v from 'valibot';
import { ActionShape, Id } from './messages.ts';
import { Count } from './schemas.ts';

/** Actions for games that are never opened again would otherwise pile up. */
const MOST_KEPT = 100;

const UnsentShape = v.object({ token: v.string(), id: Id, turn: Count, action: ActionShape });
/** An action with all that the server needs to play it once, and only in the position that it was meant for. */
export type Unsent = Readonly<v.InferOutput<typeof UnsentShape>>;

export const OutboxShape = v.object({ unsent: v.optional(v.array(UnsentShape), []) });
export type OutboxData = v.InferOutput<typeof OutboxShape>;

interface Shelf {
  read(): OutboxData;
  /** Of what is stored now, since another tab or process may have written. */
  update(change: (data: OutboxData) => OutboxData): void;
}

/** The actions that no server has answered, oldest first, kept where they outlive the page or the process. */
export class Outbox {
  constructor(private readonly shelf: Shelf) {}

  of(token: string): Unsent[] {
    return this.shelf.read().unsent.filter((entry) => entry.token === token);
  }

  add(entry: Unsent): void {
    this.shelf.update(({ unsent }) => ({ unsent: [...unsent, entry].slice(-MOST_KEPT) }));
  }

  remove(ids: readonly string[]): void {
    this.shelf.update(({ unsent }) => ({ unsent: unsent.filter(({ id }) => !ids.includes(id)) }));
  }
}
