// One way in to every kind of analysis, for the page, the command line, the protocol and the library.
import { distinctMoves, legalPoints, mirrorsOn, type Point, type Position, turnerTo } from '../rules/index.ts';
import type { Allowance } from './allowance.ts';
import { findBalance } from './balance.ts';
import { findThreat, rateDefences } from './defences.ts';
import { rateEachMove } from './each-move.ts';
import type { Line, Lines, Report, WinningLine } from './line.ts';
import { findLines } from './lines.ts';
import type { SearchPlan } from './search-plan.ts';
import { findWinningLine } from './winning-line.ts';

export const GOALS = ['best', 'defences', 'even', 'even-pair', 'fours', 'threats'] as const;
export type Goal = (typeof GOALS)[number];

export const USUAL_LINES = 3;
export const MOST_LINES = 32;

export interface Question {
  readonly goal: Goal;
  /** How many lines. Defences are all given, however many they are, and of forced wins only one. */
  readonly count: number;
  /** These two hold for the first move only. */
  readonly excluded?: readonly Point[];
  readonly only?: readonly Point[];
  /** The score that counts as even, for the side to move. */
  readonly target?: number;
}

export interface FoundLine extends Line {
  /** The other points that are the same move as its first. */
  readonly mirrors: readonly Point[];
}

export interface Findings {
  readonly lines: readonly FoundLine[];
  readonly depth: number;
  readonly nodes: number;
  readonly milliseconds: number;
  /** Some legal move was left out, so a loss in every line does not make the position lost. */
  readonly isNarrowed: boolean;
  /** What the defences are to. Where none is found, the lines are the best ones. */
  readonly threat?: WinningLine;
  /** The moves that do nothing against the threat. */
  readonly futile: readonly FoundLine[];
}

export interface Analysed extends Findings {
  /** More time could change the findings. */
  readonly canGoOn: boolean;
}

/** The engine's own search passes over a move far from the stones, so this few are searched one by one. */
export const FEW_MOVES = 16;

/** How many of a line's first moves are the answer. The rest is the play that is expected to follow. */
export const stonesOf = (goal: Goal): 1 | 2 => (goal === 'even-pair' ? 2 : 1);

/** The first move of each, with its mirror images. */
export const pointsIn = (lines: readonly FoundLine[]): Point[] =>
  lines.flatMap(({ moves, mirrors }) => [moves[0], ...mirrors]);

export function allowedMoves(
  position: Position,
  { excluded = [], only }: Pick<Question, 'excluded' | 'only'>,
): Point[] {
  const legal = legalPoints(position);
  return (only?.filter((point) => legal.includes(point)) ?? legal).filter((point) => !excluded.includes(point));
}

/** There are no lines if no move is allowed, or if a forced win is asked for and none is found. */
export function* analyse(
  position: Position,
  question: Question,
  allowance: Allowance,
  report?: Report<Findings>,
): SearchPlan<Analysed> {
  const { goal, count, target = 0 } = question;
  const allowed = allowedMoves(position, question);
  const leftOut = legalPoints(position).filter((point) => !allowed.includes(point));
  const points = distinctMoves(position.board, allowed);
  const mirrorsOf = mirrorsOn(position.board);
  const turned = turnerTo(position.board, points);
  const withMirrors = (line: Line): FoundLine => {
    const moves = turned(line.moves);
    return { score: line.score, moves, mirrors: mirrorsOf(moves[0]).filter((point) => allowed.includes(point)) };
  };

  let findings: Findings = { lines: [], futile: [], depth: 0, ...allowance.spent, isNarrowed: leftOut.length > 0 };
  const show = ({ lines, depth, futile = [] }: Lines & { readonly futile?: readonly Line[] }): void => {
    findings = {
      ...findings,
      lines: lines.map(withMirrors),
      futile: futile.map(withMirrors),
      depth,
      ...allowance.spent,
    };
    report?.(findings);
  };

  function* bestLines(): SearchPlan<boolean> {
    if (leftOut.length === 0 || points.length > Math.max(FEW_MOVES, count)) {
      const canGoOn = yield* findLines(position, count, leftOut, allowance, show);
      // The engine names no move when a five, its block, or the centre of an empty board is left out.
      if (findings.lines.length > 0) return canGoOn;
    }
    const showBest = ({ lines, depth }: Lines): void => show({ lines: lines.slice(0, count), depth });
    return yield* rateEachMove(position, points, allowance, showBest);
  }

  function* defences(): SearchPlan<boolean> {
    const threat = yield* findThreat(position, allowance);
    if (!threat) return yield* bestLines();
    findings = { ...findings, threat };
    show({ lines: [], depth: 0 });
    return yield* rateDefences(position, threat, points, allowance, show);
  }

  const plans: Record<Goal, () => SearchPlan<boolean>> = {
    best: bestLines,
    defences,
    even: () => findBalance(position, points, { stones: 1, target, count }, allowance, show),
    'even-pair': () => findBalance(position, points, { stones: 2, target, count }, allowance, show),
    fours: () => findWinningLine(position, 'fours', points, leftOut, allowance, show),
    threats: () => findWinningLine(position, 'threats', points, leftOut, allowance, show),
  };
  const canGoOn = points.length > 0 && (yield* plans[goal]());
  return { ...findings, ...allowance.spent, canGoOn };
}
