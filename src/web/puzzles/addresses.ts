import type { Puzzle } from '../../gomoku/puzzles/puzzle.ts';
import { DEFAULT_SIZE, type Game, makeMoves } from '../../gomoku/rules/index.ts';

export function puzzlePath({ id }: Puzzle): string {
  return `/puzzles?id=${id}`;
}

export function studyPath({ size, rule, moves }: Game): string {
  return `/study?moves=${makeMoves(moves, size)}&rule=${rule}${size === DEFAULT_SIZE ? '' : `&size=${size}`}`;
}
