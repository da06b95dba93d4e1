import * as v from 'valibot';
import { Allowance } from '../analysis/allowance.ts';
import {
  allowedMoves,
  analyse as analysePosition,
  type Findings,
  GOALS,
  MOST_LINES,
  USUAL_LINES,
} from '../analysis/analyse.ts';
import { makePoint, type Point, parsePoint, play } from '../rules/index.ts';
import { checkType, type Game, soundPosition } from './game.ts';
import { checkTime, runInTurn, SEARCH_FIELDS } from './searches.ts';
import { type Thought, thoughtOf } from './think.ts';

export interface AnalysisOptions {
  /**
   * The `best` moves, by default; all `defences` to a threat; the most `even` move, or `even-pair` of a move and its
   * reply; a forced win by `fours` alone, or by any `threats`.
   */
  readonly goal?: 'best' | 'defences' | 'even' | 'even-pair' | 'fours' | 'threats';
  /** 1 to 32. By default 3, or as many as `only` has. */
  readonly lines?: number;
  /** First moves to leave out, or the only ones to search. */
  readonly exclude?: readonly string[];
  readonly only?: readonly string[];
  /** For all the lines together. 3,000 by default, and `Infinity` goes on until all is proved or `signal` ends it. */
  readonly milliseconds?: number;
  /** Ends the search. The promise is then rejected with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Hears the lines so far, each time that the search has gone deeper. */
  readonly onProgress?: (analysis: Analysis) => void;
}

export interface AnalysisLine extends Thought {
  /** The other points that are the same move, since the position is symmetric. */
  readonly mirrors: readonly string[];
}

export interface Analysis {
  /** The best first, or the most even. */
  readonly lines: readonly AnalysisLine[];
  /** With `defences`, the opponent's win after a pass. A move that was searched and is in no line loses to it. */
  readonly threat: Thought | undefined;
  readonly depth: number;
  /** More time would change nothing. With `fours` and no line, it means that there is no such win. */
  readonly settled: boolean;
}

const USUAL_MILLISECONDS = 3000;
const Points = v.optional(v.array(v.string()));
const OptionsSchema = v.object({
  ...SEARCH_FIELDS,
  goal: v.optional(v.picklist(GOALS)),
  lines: v.optional(v.number()),
  exclude: Points,
  only: Points,
  onProgress: v.optional(v.function()),
});

/** There are no lines if there is no move to make, or if a forced win is asked for and none is found. */
export async function analyse(game: Game, options: AnalysisOptions = {}): Promise<Analysis> {
  const position = soundPosition(game);
  checkType('options', OptionsSchema, options);
  const { size } = position;
  const { goal = 'best', lines, milliseconds = USUAL_MILLISECONDS, signal, onProgress } = options;
  checkTime(milliseconds);
  if (lines !== undefined && !(Number.isInteger(lines) && lines >= 1 && lines <= MOST_LINES)) {
    throw new RangeError(`There can be 1 to ${MOST_LINES} lines, not ${lines}`);
  }
  const pointOf = (name: string): Point => {
    const point = parsePoint(name, size);
    if (!point.ok) throw new RangeError(`${JSON.stringify(name)} is not a point of this board`);
    return point.value;
  };
  const [excluded, only] = [options.exclude?.map(pointOf), options.only?.map(pointOf)];
  const illegal = only?.find((point) => !play(position, point).ok);
  if (illegal !== undefined) throw new RangeError(`only names ${makePoint(illegal, size)}, which cannot be played`);
  if (!position.outcome && (excluded ?? only) && allowedMoves(position, { excluded, only }).length === 0) {
    throw new RangeError('exclude and only leave no move to search');
  }
  const analysisOf = ({ lines: found, threat, depth }: Findings, settled: boolean): Analysis => ({
    lines: found.map((line) => ({
      ...thoughtOf(line, size),
      mirrors: line.mirrors.map((point) => makePoint(point, size)),
    })),
    threat: threat && thoughtOf(threat, size),
    depth,
    settled,
  });

  const question = { goal, count: lines ?? only?.length ?? USUAL_LINES, excluded, only };
  const report = (findings: Findings): void => onProgress?.(analysisOf(findings, false));
  const found = await runInTurn(
    () => analysePosition(position, question, new Allowance({ milliseconds }), report),
    signal,
  );
  return analysisOf(found, !found.canGoOn);
}
