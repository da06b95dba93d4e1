import { newSearcher } from '../../gomoku/engine/node-threads.ts';
import type { Searcher } from '../../gomoku/engine/searcher.ts';
import { type Proof, refute } from '../../gomoku/proof/checker.ts';
import { LONGEST_PROOF, prove } from '../../gomoku/proof/prover.ts';
import { type Solution, solve, solveByFours } from '../../gomoku/proof/solver.ts';
import { makeMoves, makePoint, opposite, type Position } from '../../gomoku/rules/index.ts';
import { engineText } from '../../text/gomoku/engine.ts';
import { gomokuText } from '../../text/gomoku/game.ts';
import type { Language } from '../../text/language.ts';
import { CommandError, EXIT } from '../errors.ts';
import { OutputFile, print } from '../output.ts';
import { describeRule, type RecordOptions } from '../records/reading.ts';
import type { SearchOptions } from './flags.ts';
import { readPosition } from './positions.ts';

interface SolveOptions extends RecordOptions, SearchOptions {
  readonly proof?: string;
  readonly fours?: boolean;
}

const PROOF_FORMAT = 1;

export async function solveInput(input: string, options: SolveOptions, language: Language): Promise<void> {
  const text = engineText[language].solve;
  const { position, ...ruleUsed } = await readPosition(input, options, language);
  const file = options.proof === undefined ? undefined : new OutputFile(options.proof, language);
  const searcher = newSearcher();
  searcher.prepare(position.rule, options.threads);
  const solution = options.fours
    ? solveByFours(searcher, position, options.time)
    : solve(searcher, position, options.time, options.threads);

  print(
    options.json
      ? JSON.stringify({ ...dataOf(solution, position), ...ruleUsed })
      : `${describe(solution, position, options.time, language)}\n${describeRule(ruleUsed, language)}`,
    language,
  );
  if (!file) return;
  file.write(makeProof(searcher, position, solution, language));
  file.finish();
  if (options.json) return;
  print(text.checked, language);
  if (file.isFile) print(text.saved(file.path), language);
}

function dataOf({ result, plies, line, isComplete }: Solution, { size }: Position): object {
  const points = line.map((point) => makePoint(point, size));
  return { result, move: points[0] ?? null, plies: plies ?? null, line: points, complete: isComplete };
}

function describe(
  { result, plies, line, isComplete }: Solution,
  { size, turn }: Position,
  milliseconds: number,
  language: Language,
): string {
  const text = engineText[language].solve;
  const winner = gomokuText[language].colours[result === 'win' ? turn : opposite(turn)];
  if (result === 'unknown' && isComplete !== undefined) {
    return isComplete ? text.noFours(gomokuText[language].colours[turn]) : text.foursUnknown(milliseconds);
  }
  if (line.length === 0) return result === 'unknown' ? text.noMove : text.hasWon(winner);
  const points = line.map((point) => makePoint(point, size)).join(' ');
  if (plies === undefined) return `${text.unknown(milliseconds)}\n${text.bestPlay(points)}`;
  return `${text.wins(winner, plies)}\n${text.line(points)}`;
}

function makeProof(searcher: Searcher, position: Position, solution: Solution, language: Language): string {
  const text = engineText[language].solve;
  const { result, plies = Infinity, line } = solution;
  if (result !== 'win' || plies > LONGEST_PROOF || plies === 0) {
    throw new CommandError(text.noProof(LONGEST_PROOF), EXIT.failure);
  }
  const proof = prove(searcher, position, line[0], plies);
  if (!proof || refute(position, proof, plies)) throw new CommandError(text.unproved, EXIT.failure);

  const { size, rule, moves } = position;
  const named = ({ move, branches }: Proof): object => ({
    move: makePoint(move, size),
    branches: branches.map(({ against, proof: next }) => ({
      against: against?.map((point) => makePoint(point, size)),
      ...named(next),
    })),
  });
  const data = { version: PROOF_FORMAT, size, rule, moves: makeMoves(moves, size), plies, proof: named(proof) };
  return `${JSON.stringify(data)}\n`;
}
