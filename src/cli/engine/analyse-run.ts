import { Allowance } from '../../gomoku/analysis/allowance.ts';
import {
  type Analysed,
  allowedMoves,
  analyse,
  type Findings,
  pointsIn,
  type Question,
  stonesOf,
  USUAL_LINES,
} from '../../gomoku/analysis/analyse.ts';
import type { Line } from '../../gomoku/analysis/line.ts';
import { shownMove } from '../../gomoku/analysis/rating.ts';
import { movesIn, shownScore } from '../../gomoku/analysis/scores.ts';
import { runPlan } from '../../gomoku/analysis/search-plan.ts';
import { summaryOf } from '../../gomoku/analysis/summary.ts';
import { newSearcher } from '../../gomoku/engine/node-threads.ts';
import {
  forbiddenPoints,
  hasLegalPoint,
  makePoint,
  opposite,
  type Point,
  type Position,
  parseMoves,
} from '../../gomoku/rules/index.ts';
import { analysisText } from '../../text/gomoku/analysis.ts';
import { describeFutile, describeSummary } from '../../text/gomoku/describe-analysis.ts';
import { describeMove, describeScore } from '../../text/gomoku/describe-review.ts';
import { engineText } from '../../text/gomoku/engine.ts';
import { gomokuText } from '../../text/gomoku/game.ts';
import type { Language } from '../../text/language.ts';
import { printable } from '../../text/printable.ts';
import { CommandError, EXIT } from '../errors.ts';
import { print } from '../output.ts';
import { showProgress } from '../process.ts';
import { describeRule, type RecordOptions } from '../records/reading.ts';
import { GOAL_FLAGS } from './analyse-flags.ts';
import type { SearchOptions } from './flags.ts';
import { readPosition } from './positions.ts';
import { moveData } from './score-data.ts';
import { inColumns } from './table.ts';

interface AnalyseOptions
  extends RecordOptions,
    SearchOptions,
    Partial<Record<(typeof GOAL_FLAGS)[number]['name'], boolean>> {
  readonly after?: number;
  readonly lines?: number;
  readonly exclude?: string;
  readonly only?: string;
}

/** So that a row fits a terminal. A proved line is given whole, and so is every line in JSON. */
const PLIES_SHOWN = 12;

function refuse(cause: string): never {
  throw new CommandError(cause, EXIT.badInput);
}

const namesOf = (points: readonly Point[], size: number): string[] => points.map((point) => makePoint(point, size));

export async function analyseInput(input: string, options: AnalyseOptions, language: Language): Promise<void> {
  const text = analysisText[language].command;
  const { position, ...ruleUsed } = await readPosition(input, options, language, options.after);
  if (!hasLegalPoint(position)) refuse(text.over);
  const question = questionOf(position, options, language);

  const searcher = newSearcher();
  searcher.prepare(position.rule, options.threads);
  const report = ({ depth, lines: [best] }: Findings): void => {
    const move = best && shownMove({ point: best.moves[0], score: best.score }, position.size);
    if (move) showProgress(text.progress(depth, describeMove(move, language)));
  };
  const plan = analyse(position, question, new Allowance({ milliseconds: options.time }), report);
  const found = runPlan(searcher, plan, options.threads);
  showProgress('');

  print(
    options.json
      ? JSON.stringify({ ...ruleUsed, ...dataOf(position, question, found) })
      : [...describe(position, question, found, language), describeRule(ruleUsed, language)].join('\n'),
    language,
  );
}

function questionOf(position: Position, options: AnalyseOptions, language: Language): Question {
  const text = analysisText[language].command;
  const { size, board } = position;
  const pointsOf = (flag: string, list: string | undefined): Point[] | undefined => {
    if (list === undefined) return undefined;
    const points = parseMoves(list, size);
    if (!points.ok) refuse(text.badPoints(flag, printable(list), makePoint(size - 1, size)));
    const taken = points.value.find((point) => board.stones[point]);
    return taken === undefined ? points.value : refuse(text.taken(flag, makePoint(taken, size)));
  };
  const [excluded, only] = [pointsOf('--exclude', options.exclude), pointsOf('--only', options.only)];
  const foul = only?.find((point) => forbiddenPoints(position).has(point));
  if (foul !== undefined) refuse(engineText[language].badMove.forbidden(makePoint(foul, size)));
  if (allowedMoves(position, { excluded, only }).length === 0) refuse(text.nothingLeft);
  const goal = GOAL_FLAGS.find(({ name }) => options[name])?.goal ?? 'best';
  return { goal, count: options.lines ?? only?.length ?? USUAL_LINES, excluded, only };
}

function dataOf({ size, turn }: Position, { goal }: Question, found: Analysed): object {
  const lineData = ({ score, moves }: Line): object => ({
    ...moveData({ point: moves[0], score }, size),
    line: namesOf(moves, size),
  });
  const { lines, threat, futile, depth, nodes, canGoOn } = found;
  return {
    size,
    turn,
    goal,
    lines: lines.map((line) => ({ ...lineData(line), mirrors: namesOf(line.mirrors, size) })),
    ...(goal === 'defences' && { threat: threat ? lineData(threat) : null, futile: namesOf(pointsIn(futile), size) }),
    depth,
    nodes,
    settled: !canGoOn,
  };
}

function describe(position: Position, { goal }: Question, found: Analysed, language: Language): string[] {
  const text = analysisText[language];
  const { size, turn } = position;
  const { lines, threat, futile, canGoOn } = found;
  const named = (points: readonly Point[]): string => namesOf(points, size).join(' ');
  const rows = lines.map(({ score, moves, mirrors }, index) => [
    `${index + 1}.`.padStart(4),
    named(moves.slice(0, stonesOf(goal))) + (mirrors.length > 0 && stonesOf(goal) === 1 ? ` = ${named(mirrors)}` : ''),
    describeScore(shownScore(score), language),
    named(moves.slice(stonesOf(goal), score.kind === 'estimate' ? PLIES_SHOWN : undefined)),
  ]);
  const summary = summaryOf(position, goal, found, !canGoOn);
  const opponent = gomokuText[language].colours[opposite(turn)];
  return [
    threat && `${text.threat(opponent, movesIn(threat.score.plies))}${text.colon}${named(threat.moves)}`,
    goal === 'defences' && !threat && text.noThreat,
    describeSummary(summary, language),
    ...inColumns(rows),
    describeFutile(found, pointsIn(futile).length, language),
    summary.kind === 'noWin' && canGoOn && text.command.moreTime,
    text.command.effort(found.depth, found.nodes, Math.round(found.milliseconds)),
  ].filter((line) => typeof line === 'string');
}
