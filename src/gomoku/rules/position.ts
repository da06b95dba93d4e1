import { fail, ok, type Result } from '../../base/result.ts';
import {
  type Board,
  type Colour,
  colourOfMove,
  emptyBoard,
  emptyPoints,
  isPoint,
  isSize,
  opposite,
  PASS,
  type Point,
  RULES,
  type Rule,
  withStone,
} from './board.ts';
import { type Foul, foulAt, fouls } from './fouls.ts';
import { fivePoints, winningLine } from './wins.ts';

/** A game as plain data, fit to store or send. Black played the first move. */
export interface Game {
  readonly size: number;
  readonly rule: Rule;
  readonly moves: readonly Point[];
}

type Outcome =
  { readonly kind: 'win'; readonly winner: Colour; readonly line: readonly Point[] } | { readonly kind: 'draw' };

/** A game known to be legal, with all that follows from its moves. */
export interface Position extends Game {
  readonly board: Board;
  readonly turn: Colour;
  readonly outcome: Outcome | undefined;
}

export type MoveError =
  { readonly code: 'off-board' | 'taken' | 'game-over' } | { readonly code: 'forbidden'; readonly foul: Foul };

/** `index` counts moves from 0. */
export type GameError = { readonly code: 'bad-size' | 'bad-rule' } | (MoveError & { readonly index: number });

export function play(position: Position, point: Point): Result<Position, MoveError> {
  const { size, rule, turn } = position;
  if (position.outcome) return fail({ code: 'game-over' });
  if (!isPoint(point, size)) return fail({ code: 'off-board' });
  if (position.board.stones[point]) return fail({ code: 'taken' });
  const foul = foulsApply(position) ? foulAt(position.board, point) : undefined;
  if (foul) return fail({ code: 'forbidden', foul });

  const moves = [...position.moves, point];
  const board = withStone(position.board, point, turn);
  const line = winningLine(board, point, turn, rule);
  let outcome: Outcome | undefined;
  if (line) outcome = { kind: 'win', winner: turn, line };
  else if (isFull(board)) outcome = { kind: 'draw' };
  return ok({ size, rule, moves, board, turn: opposite(turn), outcome });
}

/** Renju allows it after the third move. */
export function mayPass({ rule, moves, outcome }: Position): boolean {
  return rule === 'renju' && moves.length >= 3 && !outcome;
}

/** Only where one `mayPass`. Two in a row are a draw. */
export function pass(position: Position): Position {
  const outcome: Outcome | undefined = position.moves.at(-1) === PASS ? { kind: 'draw' } : undefined;
  return { ...position, moves: [...position.moves, PASS], turn: opposite(position.turn), outcome };
}

/** For points that are known to be legal, such as the engine's. It throws on any other. */
export function after(position: Position, ...points: readonly Point[]): Position {
  return points.reduce((before, point) => {
    const next = play(before, point);
    if (!next.ok) throw new RangeError(`A move that should be legal was refused as ${next.error.code}`);
    return next.value;
  }, position);
}

/** Checks a game and plays it through. With no moves, this starts a new one. */
export function replay({ size, rule, moves }: Game): Result<Position, GameError> {
  if (!isSize(size)) return fail({ code: 'bad-size' });
  if (!RULES.includes(rule)) return fail({ code: 'bad-rule' });
  let position: Position = { size, rule, moves: [], board: emptyBoard(size), turn: 'black', outcome: undefined };
  for (const [index, point] of moves.entries()) {
    const next: Result<Position, MoveError> =
      point === PASS && mayPass(position) ? ok(pass(position)) : play(position, point);
    if (!next.ok) return fail({ ...next.error, index });
    position = next.value;
  }
  return ok(position);
}

/** For stones that were set out by turns, with passes but in no true order. Only the board that they make is judged. */
export function setUp(game: Game): Result<Position, GameError> {
  const { size, rule, moves } = game;
  const start = replay({ size, rule, moves: [] });
  if (!start.ok) return start;
  const stones = [...start.value.board.stones];
  for (const [index, point] of moves.entries()) {
    if (point === PASS) continue;
    if (!isPoint(point, size) || stones[point]) return fail({ code: stones[point] ? 'taken' : 'off-board', index });
    stones[point] = colourOfMove(index);
  }
  const board = { size, stones };
  let outcome: Outcome | undefined = isFull(board) ? { kind: 'draw' } : undefined;
  for (const [index, point] of moves.entries()) {
    const line = point !== PASS && winningLine(board, point, colourOfMove(index), rule);
    if (line) outcome = { kind: 'win', winner: colourOfMove(index), line };
  }
  return ok({ size, rule, moves, board, turn: colourOfMove(moves.length), outcome });
}

/** Any stones, with either side to move. Passes are put in wherever the colours do not alternate. */
export function arrange(size: number, rule: Rule, stones: ReadonlyMap<Point, Colour>, turn: Colour): Position {
  const moves: Point[] = [];
  const passTo = (colour: Colour): void => {
    if (colourOfMove(moves.length) !== colour) moves.push(PASS);
  };
  for (const [point, colour] of stones) {
    passTo(colour);
    moves.push(point);
  }
  passTo(turn);
  const position = setUp({ size, rule, moves });
  if (!position.ok) throw new RangeError(`Those stones cannot be arranged: ${position.error.code}`);
  return position.value;
}

/** The points forbidden to the side to move: none, unless that is black under renju. */
export function forbiddenPoints(position: Position): Map<Point, Foul> {
  return foulsApply(position) && !position.outcome ? fouls(position.board) : new Map();
}

/** Can be empty in an unfinished game of renju, when every point left is forbidden to black. */
export function legalPoints(position: Position): Point[] {
  if (position.outcome) return [];
  const forbidden = forbiddenPoints(position);
  return emptyPoints(position.board).filter((point) => !forbidden.has(point));
}

export function hasLegalPoint(position: Position): boolean {
  const { board, outcome } = position;
  if (outcome || !foulsApply(position)) return !outcome;
  return board.stones.some((stone, point) => !stone && !foulAt(board, point));
}

/** The point that the side to move must take, having a four against it and none of its own. */
export function forcedBlock({ board, rule, turn }: Position): Point | undefined {
  return fivePoints(board, turn, rule).length > 0 ? undefined : fivePoints(board, opposite(turn), rule).at(0);
}

function isFull({ stones }: Board): boolean {
  return !stones.includes(undefined);
}

function foulsApply({ rule, turn }: Position): boolean {
  return rule === 'renju' && turn === 'black';
}
