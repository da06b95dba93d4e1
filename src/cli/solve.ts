import { newSearcher } from '../gomoku/engine/node-threads.ts';
import type { Searcher } from '../gomoku/engine/searcher.ts';
import { type Proof, refute } from '../gomoku/proof/checker.ts';
import { LONGEST_PROOF, prove } from '../gomoku/proof/prover.ts';
import { type Solution, solve } from '../gomoku/proof/solver.ts';
import { makeLine } from '../gomoku/records/main-line.ts';
import { makePoint, opposite, type Position } from '../gomoku/rules/index.ts';
import { engineText } from '../text/engine.ts';
import { gomokuText } from '../text/gomoku.ts';
import type { Language } from '../text/language.ts';
import { CommandError, EXIT } from './errors.ts';
import { haveFileInCommon, isStandardOutput, OutputFile } from './files.ts';
import { readPosition } from './positions.ts';
import type { RecordOptions } from './records.ts';

interface SolveOptions extends RecordOptions {
  readonly time: number;
  readonly threads: number;
  readonly proof?: string;
  readonly json?: boolean;
}

const PROOF_FORMAT = 1;

export async function solveInput(input: string, options: SolveOptions, language: Language): Promise<void> {
  const text = engineText[language].solve;
  if (input !== '-' && haveFileInCommon([input, options.proof])) throw new CommandError(text.sameFile, EXIT.badInput);
  const position = await readPosition(input, options, language);
  const searcher = newSearcher();
  searcher.prepare(position.rule, options.threads);
  const solution = solve(searcher, position, options.time, options.threads);

  const report = isStandardOutput(options.proof) ? console.error : console.log;
  const { result, plies } = solution;
  const line = solution.line.map((point) => makePoint(point, position.size));
  if (options.json) {
    report(JSON.stringify({ result, move: line[0] ?? null, plies: plies ?? null, line }));
  } else {
    const winner = gomokuText[language].colours[result === 'win' ? position.turn : opposite(position.turn)];
    if (plies === undefined) report(line.length > 0 ? text.unknown(options.time) : text.noMove);
    else report(plies > 0 ? text.wins(winner, plies) : text.hasWon(winner));
    if (line.length > 0) report(text.line(line.join(' ')));
  }
  if (options.proof === undefined) return;
  saveProof(options.proof, searcher, position, solution, language);
  if (!options.json) report(text.checked(options.proof));
}

function saveProof(path: string, searcher: Searcher, position: Position, solution: Solution, language: Language): void {
  const text = engineText[language].solve;
  const { result, plies = Infinity, line } = solution;
  if (result !== 'win' || plies > LONGEST_PROOF || plies === 0)
    throw new CommandError(text.noProof(LONGEST_PROOF), EXIT.failure);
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
  const file = new OutputFile(path, language);
  file.write(
    `${JSON.stringify({ version: PROOF_FORMAT, size, rule, moves: makeLine(moves, size), plies, proof: named(proof) })}\n`,
  );
  file.finish();
}
