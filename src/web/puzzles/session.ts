import { batch, effect, signal } from '@preact/signals';
import type { TuneName } from '../../devices/tunes.ts';
import type { Engine } from '../../gomoku/engine/index.ts';
import { type Attempt, begin, defend, mayMove, place, storedVerdict } from '../../gomoku/puzzles/attempt.ts';
import { judge, type Verdict } from '../../gomoku/puzzles/judge.ts';
import { after, type Puzzle } from '../../gomoku/puzzles/puzzle.ts';
import { makePoint, type Notation, type Point, type Position, parsePoint } from '../../gomoku/rules/index.ts';
import type { Refusal } from '../gomoku/session.ts';
import type { Mark } from './progress.ts';

/** An instant reply would land with the player's own stone, and be missed. */
const LEAST_REPLY_MS = 350;

const TUNE_OF: Partial<Record<Attempt['standing']['kind'], TuneName>> = {
  solved: 'win',
  lost: 'loss',
  refuted: 'error',
};

interface Surroundings {
  readonly notation: Notation;
  startEngine(): Pick<Engine, 'think' | 'cancel' | 'dispose'>;
  playSound(name: TuneName): void;
  recordSolved(puzzle: Puzzle, mark: Mark): void;
}

/** Joins the player and the computer to one puzzle. */
export class PuzzleSession {
  readonly refusal = signal<Refusal | undefined>(undefined);
  /** Setting it back to false tries again. */
  readonly engineFailed = signal(false);
  /** A hint first tells the kind of move, and then shows the point. */
  readonly hint = signal<'clue' | 'point' | undefined>(undefined);
  /** How many of the solution's stones are on the board, while it is being shown. */
  readonly solutionStep = signal<number | undefined>(undefined);
  readonly #attempt;
  readonly #around: Surroundings;
  #mark: Mark = 'clean';

  constructor(puzzle: Puzzle, surroundings: Surroundings) {
    this.#attempt = signal(begin(puzzle));
    this.#around = surroundings;
  }

  get attempt(): Attempt {
    return this.#attempt.value;
  }

  /** What is on the board: the attempt, or as much of the solution as is shown. */
  get shown(): Position {
    const { puzzle, position } = this.attempt;
    return after(position, ...puzzle.solution.slice(0, this.solutionStep.value ?? 0));
  }

  get mark(): Mark {
    return this.#mark;
  }

  get mayMove(): boolean {
    return mayMove(this.attempt);
  }

  /** The move that a hint leads to. There is none once the win has slipped away. */
  get winningMove(): Point | undefined {
    const { standing } = this.attempt;
    return standing.kind === 'winning' ? standing.next : undefined;
  }

  place(point: Point): void {
    const placed = place(this.attempt, point);
    if (placed.ok) this.#advance(placed.value);
    else
      this.#refuse({ error: placed.error, asked: makePoint(point, this.attempt.puzzle.size, this.#around.notation) });
  }

  placeTyped(text: string): void {
    const point = parsePoint(text, this.attempt.puzzle.size, this.#around.notation);
    if (point.ok) this.place(point.value);
    else this.#refuse({ error: point.error, asked: text.trim() });
  }

  forgetRefusal(): void {
    this.refusal.value = undefined;
  }

  askHint(): void {
    this.#mark = 'helped';
    this.forgetRefusal();
    this.hint.value = this.hint.value ? 'point' : 'clue';
  }

  takeBack(): void {
    if (this.attempt.before) this.#goBack(this.attempt.before);
  }

  retry(): void {
    this.#goBack(begin(this.attempt.puzzle));
  }

  /** The step is kept within the solution. */
  showSolution(step = Infinity): void {
    batch(() => {
      this.retry();
      this.solutionStep.value = Math.max(0, Math.min(this.attempt.puzzle.solution.length, step));
    });
  }

  /** Lets the computer defend, until the returned function is called. */
  runComputer(): () => void {
    let engine: ReturnType<Surroundings['startEngine']> | undefined;
    const search = async ({ position }: Attempt): Promise<Verdict> => {
      engine ??= this.#around.startEngine();
      return judge(engine, position);
    };

    // Any change of the attempt ends the effect's run, and so voids its verdict.
    const stop = effect(() => {
      const { attempt } = this;
      if (attempt.standing.kind !== 'judging' || this.engineFailed.value) return;
      let isWanted = true;
      const pause = new Promise((resolve) => setTimeout(resolve, LEAST_REPLY_MS));
      Promise.all([storedVerdict(attempt) ?? search(attempt), pause]).then(
        ([verdict]) => isWanted && this.#advance(defend(attempt, verdict)),
        (error) => isWanted && this.#fail(error),
      );
      return () => {
        isWanted = false;
        engine?.cancel();
      };
    });
    return () => {
      stop();
      engine?.dispose();
    };
  }

  #advance(attempt: Attempt): void {
    const { kind } = attempt.standing;
    if (kind === 'solved') this.#around.recordSolved(attempt.puzzle, this.#mark);
    this.#commit(attempt);
    this.#around.playSound(TUNE_OF[kind] ?? 'stone');
  }

  #goBack(attempt: Attempt): void {
    this.#mark = 'helped';
    this.#commit(attempt);
  }

  #fail(error: unknown): void {
    console.warn(error);
    this.engineFailed.value = true;
  }

  #refuse(refusal: Refusal): void {
    this.refusal.value = refusal;
    if (this.mayMove) this.#around.playSound('error');
  }

  #commit(attempt: Attempt): void {
    batch(() => {
      this.refusal.value = undefined;
      this.engineFailed.value = false;
      this.hint.value = undefined;
      this.solutionStep.value = undefined;
      this.#attempt.value = attempt;
    });
  }
}
