// Yixin's commands for analysis, and for the moves that are to be left out of it.
import { MOST_LINES } from '../../analysis/analyse.ts';
import type { Point } from '../../rules/index.ts';
import { parseXy } from '../notation.ts';
import { playAnalysed, playMove, reportWin } from './moves.ts';
import type { BrainPlayer, ProtocolDialect } from './player.ts';
import type { QueuedCommand } from './queue.ts';
import { refuse } from './stones.ts';

/** With no threat to defend against. */
const LINES_WITHOUT_A_THREAT = 5;

function balance(goal: 'even' | 'even-pair'): ProtocolDialect[string] {
  return (player, command) => {
    const [target = '0'] = command.words;
    if (!/^[+-]?\d{1,9}$/.test(target)) refuse(`${command.name} needs a score, such as 0`);
    return playAnalysed(player, command, { goal, count: 1, target: Number(target) });
  };
}

/** Yixin-Board's `blockpath except` ends a path at every point of its largest board, whatever the size in use. */
function pathIn({ stones }: BrainPlayer, { name, words }: QueuedCommand): Point[] | undefined {
  const last = words.at(-1) ?? refuse(`${name} needs the moves of a path`);
  return /^\d+,\d+$/.test(last) && parseXy(last, stones.size) === undefined ? undefined : stones.readAll(words);
}

export const YIXIN_ANALYSIS: ProtocolDialect = {
  YXNBEST(player, command) {
    const count = /^[1-9]\d*$/.test(command.words[0]) ? Number(command.words[0]) : refuse('YXNBEST needs a count');
    if (count === 1) return playMove(player, command);
    return playAnalysed(player, command, { goal: 'best', count: Math.min(count, MOST_LINES) });
  },
  YXSEARCHDEFEND: (player, command) =>
    playAnalysed(player, command, { goal: 'defences', count: LINES_WITHOUT_A_THREAT }),
  YXBALANCEONE: balance('even'),
  YXBALANCETWO: balance('even-pair'),
  // This one is our own.
  SOLVE(player, command) {
    const goal = command.words[0]?.toLowerCase();
    return reportWin(
      player,
      command,
      goal === 'fours' || goal === 'threats' ? goal : refuse('SOLVE takes FOURS or THREATS'),
    );
  },

  YXBLOCK({ blocks, stones }, { words }) {
    for (const point of stones.readAll(words)) blocks.points.add(point);
  },
  YXBLOCKUNDO({ blocks, stones }, { words }) {
    for (const point of stones.readAll(words)) blocks.points.delete(point);
  },
  YXBLOCKRESET: ({ blocks }) => blocks.points.clear(),
  YXBLOCKPATH(player, command) {
    const path = pathIn(player, command);
    if (path) player.blocks.addPath(path);
  },
  YXBLOCKPATHUNDO(player, command) {
    const path = pathIn(player, command);
    if (path) player.blocks.removePath(path);
  },
  YXBLOCKPATHRESET: ({ blocks }) => blocks.clearPaths(),
};
