import type { RemoteAction } from '../gomoku/match/index.ts';
import { newSecret } from './invitation.ts';
import type { Request } from './messages.ts';
import type { Outbox, Unsent } from './outbox.ts';
import type { Dropped, Failure } from './state.ts';

export type Keeper = Pick<Outbox, 'of' | 'add' | 'remove'>;

interface Errand {
  readonly request: Extract<Request, { type: 'act' | 'sit' }>;
  readonly outcome: Promise<Failure | undefined>;
  readonly finish: (failure: Failure | undefined) => void;
  isLate: boolean;
}

const actionOf = ({ request }: Errand): RemoteAction[] => (request.type === 'act' ? [request.action] : []);
const isGivingUp = (errand: Errand): boolean =>
  actionOf(errand).some(({ kind }) => kind === 'resign' || kind === 'quit');

/** One seat's unanswered requests. Each is meant for the position that those before it leave, so they go one by one. */
export class Errands {
  #queue: Errand[] = [];

  constructor(
    private readonly token: string,
    private readonly keeper: Keeper | undefined,
  ) {
    for (const unsent of keeper?.of(token) ?? []) this.#enqueue(requestFor(unsent));
    this.markLate();
  }

  get actions(): RemoteAction[] {
    return this.#queue.flatMap(actionOf);
  }

  get isLate(): boolean {
    return this.#queue.some(({ isLate }) => isLate);
  }

  /** The one to send. A resignation that comes late must not end a game that has gone on without it. */
  get next(): Request | undefined {
    const first = this.#queue.at(0);
    return first?.isLate && first.request.type === 'act' ? { ...first.request, isStrict: true } : first?.request;
  }

  markLate(): void {
    for (const errand of this.#queue) errand.isLate = true;
  }

  sit(name: string): Promise<Failure | undefined> {
    return this.#enqueue({ type: 'sit', id: newSecret(), token: this.token, name });
  }

  act(action: RemoteAction, turnSeen: number): Promise<Failure | undefined> {
    // A second press of a button, before the first is answered, is no new request.
    const last = this.#queue.at(-1);
    if (last && JSON.stringify(actionOf(last)) === JSON.stringify([action])) return last.outcome;
    // One that follows our own unanswered move is meant for the position after it.
    const turns = this.#queue.map(({ request }) =>
      request.type === 'act' && ['move', 'choose'].includes(request.action.kind) ? request.turn + 1 : 0,
    );
    const unsent = { token: this.token, id: newSecret(), turn: Math.max(turnSeen, ...turns), action };
    this.keeper?.add(unsent);
    return this.#enqueue(requestFor(unsent));
  }

  /** Ends the first. What follows a refused one was meant for a position that never came, unless it gives up just now. */
  answer(failure: Failure | undefined): Dropped | undefined {
    return this.#end(
      this.#queue.filter((errand, index) => index === 0 || (failure && (errand.isLate || !isGivingUp(errand)))),
      failure,
    );
  }

  /** Ends all, for good. */
  drop(failure: Failure): Dropped | undefined {
    return this.#end(this.#queue, failure);
  }

  /** Ends all for now: the actions stay with the keeper. */
  suspend(failure: Failure): void {
    for (const { finish } of this.#queue.splice(0)) finish(failure);
  }

  #end(errands: readonly Errand[], failure: Failure | undefined): Dropped | undefined {
    const actions = errands.flatMap(actionOf);
    this.#queue = this.#queue.filter((errand) => !errands.includes(errand));
    if (actions.length > 0) this.keeper?.remove(errands.map(({ request }) => request.id));
    for (const { finish } of errands) finish(failure);
    return failure && actions.length > 0 ? { actions, failure, wasLate: errands[0].isLate } : undefined;
  }

  #enqueue(request: Errand['request']): Promise<Failure | undefined> {
    let finish: Errand['finish'] = () => undefined;
    const outcome = new Promise<Failure | undefined>((resolve) => {
      finish = resolve;
    });
    this.#queue.push({ request, outcome, finish, isLate: false });
    return outcome;
  }
}

function requestFor({ id, turn, action }: Unsent): Errand['request'] {
  return { type: 'act', id, turn, action };
}
