import { signal } from '@preact/signals';
import type { Goal, Question } from '../../gomoku/analysis/analyse.ts';
import type { Point } from '../../gomoku/rules/index.ts';
import { mirrorsOn } from '../../gomoku/rules/index.ts';
import type { Study } from './study.ts';

export const CLICKS = ['play', 'exclude', 'only'] as const;
export type Marking = Exclude<(typeof CLICKS)[number], 'play'>;

/** The points that were marked in one position, in the order of the clicks. */
type Marked = ReadonlyMap<Point, Marking>;

const NONE: Marked = new Map();

/** What the reader asks the engine. The marked points of a position are there again on coming back to it. */
export class Inquiry {
  readonly goal = signal<Goal>('best');
  readonly click = signal<(typeof CLICKS)[number]>('play');
  private readonly markedIn = signal<ReadonlyMap<string, Marked>>(new Map());

  constructor(private readonly study: Study) {}

  get marked(): Marked {
    return this.markedIn.value.get(this.key) ?? NONE;
  }

  pointsOf(marking: Marking): Point[] {
    return [...this.marked].flatMap(([point, kind]) => (kind === marking ? point : []));
  }

  toggle(point: Point, marking: Marking): void {
    const marked = new Map(this.marked);
    const isUndone = marked.get(point) === marking;
    // An excluded move would only come back as its mirror image.
    const images = mirrorsOn(this.study.diagram.value.position.board)(point);
    for (const image of images) if (marked.get(image) === 'exclude') marked.delete(image);
    if (isUndone) marked.delete(point);
    else for (const each of marking === 'exclude' ? [point, ...images] : [point]) marked.set(each, marking);
    this.markedIn.value = new Map(this.markedIn.value).set(this.key, marked);
  }

  clear(): void {
    this.markedIn.value = new Map(this.markedIn.value).set(this.key, NONE);
  }

  /** Picked moves are all shown, however many lines are wanted otherwise. */
  question(count: number): Question {
    const [goal, excluded, only] = [this.goal.value, this.pointsOf('exclude'), this.pointsOf('only')];
    return only.length > 0 ? { goal, count: only.length, only } : { goal, count, excluded };
  }

  private get key(): string {
    const { board, turn } = this.study.diagram.value.position;
    return `${turn} ${board.stones}`;
  }
}
