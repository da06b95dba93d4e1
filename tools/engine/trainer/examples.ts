// Turns games into the positions that the trainer learns from.
import { PATTERNS, PROVED, THREAT_SETS } from '../../../src/gomoku/engine/kernel/constants.ts';
import { PATTERN_ROWS } from '../../../src/gomoku/engine/kernel/evaluator/layout.ts';
import type { Searcher } from '../../../src/gomoku/engine/searcher.ts';
import type { Point } from '../../../src/gomoku/rules/index.ts';
import { logistic } from '../outcomes.ts';
import type { PlayedGame } from '../training-data.ts';
import { CERTAIN, HEADER_WORDS, MOVES, NO_ROWS, NO_TARGET, POINT_WORDS } from './kernel/example.ts';

const NEAR = 4;
const CHUNK_WORDS = 1 << 24;

/** 0 for a point that is far from a stone, and else one number for the eight images of its offset. */
export function nearnessClass(x: number, y: number): number {
  const far = Math.max(Math.abs(x), Math.abs(y));
  return far > NEAR ? 0 : (far * (far + 1)) / 2 + Math.min(Math.abs(x), Math.abs(y));
}

/**
 * Each sample's chance for its mover. `foresight` of it is the next sample's, and the rest is its own search's. So a
 * position learns from what its game went on to show, up to the next random move.
 */
export function targetsOf(game: PlayedGame, scoreUnit: number, foresight: number): number[] {
  let black = game.result;
  const targets = game.samples.toReversed().map(([ply, best, score]) => {
    const own = logistic((ply % 2 === 0 ? score : -score) / scoreUnit);
    const isOwnAlone = (game.moves[ply] ?? best) !== best || Math.abs(score) >= PROVED;
    black = isOwnAlone ? own : foresight * black + (1 - foresight) * own;
    return ply % 2 === 0 ? black : 1 - black;
  });
  return targets.reverse();
}

export class Examples {
  /** Each is laid out as `kernel/example.ts` says. */
  readonly all: Uint16Array[] = [];
  private chunk = new Uint16Array(0);

  constructor(private readonly searcher: Searcher) {}

  add(game: PlayedGame, targets: readonly number[]): void {
    const { kernel } = this.searcher;
    this.searcher.setPosition({ ...game, moves: [] });
    let played = 0;
    for (const [index, [ply, best, score]] of game.samples.entries()) {
      while (played < ply) kernel.play(game.moves[played++]);
      if (!kernel.listCandidates()) continue;
      // In a lost position no move is better than another.
      const isOrdered = score > -PROVED && kernel.isCandidate(best) === 1;
      this.write(game, ply, isOrdered ? best : undefined, kernel.needsEstimate() ? targets[index] : undefined);
    }
  }

  private write({ size, moves }: PlayedGame, ply: number, best: Point | undefined, target: number | undefined): void {
    const { kernel } = this.searcher;
    const [ordered, others]: Point[][] = [best === undefined ? [] : [best], []];
    for (let point = 0; point < size * size; point++) {
      if (point === best) continue;
      if (best !== undefined && kernel.isCandidate(point)) ordered.push(point);
      else if (kernel.isFeatured(point)) others.push(point);
    }
    const points = ordered.concat(others);
    const length = HEADER_WORDS + POINT_WORDS * points.length;
    if (this.chunk.length < length) this.chunk = new Uint16Array(CHUNK_WORDS);
    const words = this.chunk.subarray(0, length);
    this.chunk = this.chunk.subarray(length);
    const flags = [ply, ply + 1].map((turn) => kernel.threatFlags(turn % 2) % THREAT_SETS);
    words.set([points.length, 0, ply % 2, ...flags, target === undefined ? NO_TARGET : Math.round(target * CERTAIN)]);
    if (ordered.length > 1) words[MOVES] = ordered.length;

    const near = (point: Point, stone: Point | undefined): number =>
      stone === undefined
        ? 0
        : nearnessClass((point % size) - (stone % size), Math.floor(point / size) - Math.floor(stone / size));
    let at = HEADER_WORDS;
    for (const point of points) {
      for (let direction = 0; direction < 4; direction++) words[at + direction] = kernel.shapeNumber(point, direction);
      words[at + 4] = PATTERN_ROWS + kernel.patternNumber(point, 0);
      words[at + 5] = PATTERN_ROWS + PATTERNS + kernel.patternNumber(point, 1);
      words[at + 6] = near(point, moves[ply - 1]) | (near(point, moves[ply - 2]) << 4);
      if (!kernel.isFeatured(point)) words[at] = NO_ROWS;
      at += POINT_WORDS;
    }
    this.all.push(words);
  }
}
