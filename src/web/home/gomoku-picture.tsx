import type { JSX } from 'preact';
import { DEFAULT_SIZE, parseMoves, replay } from '../../gomoku/rules/index.ts';
import { BoardView } from '../gomoku/board-view.tsx';

const MOVES = 'h8 h9 i9 g7 j8 i8 i7 k9 g9 j6 h7 j7 f10 e11 g10 g8 h10 k6 i10 j10 e10';

export function GomokuPicture(): JSX.Element | null {
  const moves = parseMoves(MOVES, DEFAULT_SIZE);
  const position = moves.ok ? replay({ size: DEFAULT_SIZE, rule: 'freestyle', moves: moves.value }) : moves;
  return position.ok ? <BoardView position={position.value} notation="standard" /> : null;
}
