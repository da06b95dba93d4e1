// The searches that end in a move: plain play, and the kinds of analysis.
import { Allowance } from '../../analysis/allowance.ts';
import {
  type Analysed,
  allowedMoves,
  analyse,
  FEW_MOVES,
  type Findings,
  type FoundLine,
  type Question,
  stonesOf,
} from '../../analysis/analyse.ts';
import type { SearchPlan } from '../../analysis/search-plan.ts';
import type { Progress, Solver } from '../../engine/messages.ts';
import { fivePoints, opposite, type Point, type Position } from '../../rules/index.ts';
import { type BrainPlayer, moveIn, type RequestFor } from './player.ts';
import type { QueuedCommand } from './queue.ts';
import { refuse } from './stones.ts';

/** A log would be flooded by every line of every depth, so until the end it gets only the best few. */
const LINES_IN_PROGRESS = 8;

/** The position, with the engine to move, and the moves that are blocked in it. */
function setOut(player: BrainPlayer): { position: Position; excluded: Point[] } {
  const position = player.takeTurn();
  if (position.outcome) refuse('the game is over');
  if (player.blocks.hasPathBeyond(position))
    player.say('MESSAGE a blocked path counts only once its last move is next');
  return { position, excluded: player.blocks.in(position) };
}

/** At the brain's level. */
export async function playMove(player: BrainPlayer, command: QueuedCommand): Promise<void> {
  const { position, excluded } = setOut(player);
  if (excluded.length > 0 && needsAnalysis(position, excluded)) {
    return answerWith(player, command, position, { goal: 'best', count: 1, excluded });
  }
  const { reporter, settings } = player;
  const showLine = ({ score, line: moves, ...effort }: Progress): void => {
    if (settings.showsDetail) player.sayAll(reporter.realtime({ score, moves }));
    player.say(reporter.line({ score, moves }, effort));
  };
  function* search(requestFor: RequestFor): SearchPlan<Progress> {
    return moveIn(yield { ...requestFor(position), excluded });
  }
  const found = await player.think(command, search, settings.showsDetail ? showLine : undefined);
  if (!found) return;
  showLine(found);
  player.play(found.point);
}

/** Where a plain search would pass over some of the moves that are left, or name none. */
function needsAnalysis(position: Position, excluded: readonly Point[]): boolean {
  const { board, rule, turn, moves } = position;
  const fives = [turn, opposite(turn)].flatMap((colour) => fivePoints(board, colour, rule));
  return (
    moves.length === 0 ||
    fives.some((point) => excluded.includes(point)) ||
    allowedMoves(position, { excluded }).length <= FEW_MOVES
  );
}

/** At full strength. Reports the lines, and plays the first. */
export function playAnalysed(player: BrainPlayer, command: QueuedCommand, question: Question): Promise<void> {
  const { position, excluded } = setOut(player);
  return answerWith(player, command, position, { ...question, excluded });
}

/** Answers with one message, and makes no move. */
export async function reportWin(player: BrainPlayer, command: QueuedCommand, goal: Solver): Promise<void> {
  const { position, excluded } = setOut(player);
  const findings = await runAnalysis(player, command, position, { goal, count: 1, excluded });
  if (!findings) return;
  const win = findings.lines.at(0);
  const words = win?.score.kind === 'win' && `win ${win.score.plies} pv ${player.reporter.names(win.moves)}`;
  player.say(`MESSAGE solve ${words || (findings.canGoOn ? 'unknown' : 'none')}`);
}

function runAnalysis(
  player: BrainPlayer,
  command: QueuedCommand,
  position: Position,
  question: Question,
  report?: (findings: Findings) => void,
): Promise<Analysed | undefined> {
  return player.think(command, (requestFor) => {
    const allowance = new Allowance(requestFor(position).limits, () => command.interruption !== undefined);
    return analyse(position, question, allowance, report);
  });
}

async function answerWith(
  player: BrainPlayer,
  command: QueuedCommand,
  position: Position,
  question: Question,
): Promise<void> {
  const { reporter, settings } = player;
  const showMarks = marker(player);
  const showLines = (findings: Findings, lines: readonly FoundLine[]): void => {
    const isSingle = question.count === 1 && !findings.threat;
    player.sayAll(lines.map((line, index) => reporter.line(line, findings, isSingle ? undefined : index + 1)));
  };
  const showProgress = (findings: Findings): void => {
    if (!settings.showsDetail || command.interruption) return;
    showMarks(findings);
    const lines = findings.lines.slice(0, LINES_IN_PROGRESS);
    if (lines.length === 0) return;
    player.say(`MESSAGE depth ${findings.depth} so far ${lines.map((line) => reporter.summary(line)).join(', ')}`);
  };
  const findings = await runAnalysis(player, command, position, question, showProgress);
  if (!findings) return;

  const { lines, futile, threat, isNarrowed } = findings;
  const best = lines.at(0) ?? futile.at(0);
  if (!best) refuse(isNarrowed ? 'every move left is blocked' : 'no move is left to make');
  if (settings.showsDetail) showMarks(findings);
  if (threat) player.say(`MESSAGE the threat is ${reporter.names(threat.moves)}`);
  else if (question.goal === 'defences') player.say('MESSAGE no threat was found, so these are the best moves');
  showLines(findings, lines.length > 0 ? lines : [best]);
  const losers = `${lines.length > 0 ? 'any other' : 'every'} move${isNarrowed ? ' that is not blocked' : ''}`;
  if (futile.length > 0) player.say(`MESSAGE ${losers} loses`);
  player.play(...best.moves.slice(0, stonesOf(question.goal)));
}

/** Marks the best move, the other candidates, and each move that loses. Yixin-Board keeps the last until the next move. */
function marker(player: BrainPlayer): (findings: Findings) => void {
  const { reporter } = player;
  const lost = new Set<Point>();
  return ({ lines, futile }) => {
    player.say('MESSAGE REALTIME REFRESH');
    for (const { score, moves, mirrors } of [...lines, ...futile]) {
      const points = [moves[0], ...mirrors].filter((point) => !lost.has(point));
      const kinds = score.kind === 'loss' ? (['LOSE'] as const) : (['POS', 'DONE'] as const);
      player.sayAll(points.flatMap((point) => kinds.map((kind) => reporter.mark(kind, point))));
      if (score.kind === 'loss') for (const point of points) lost.add(point);
    }
    const best = lines.at(0) ?? futile.at(0);
    if (best) player.sayAll(reporter.realtime(best));
  };
}
