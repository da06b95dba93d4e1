// Checks a claimed win against every legal defence. It uses the plain rules alone, and nothing of the engine.
import { type Board, type Colour, DIRECTIONS, opposite, type Point, type Rule, step } from '../rules/board.ts';
import { foulAt } from '../rules/fouls.ts';
import type { Position } from '../rules/position.ts';
import { winningLine } from '../rules/wins.ts';

/** The attacker's move, and how to go on after each defence. A defence that leaves a five to make needs no branch. */
export interface Proof {
  readonly move: Point;
  readonly branches: readonly Branch[];
}

export interface Branch {
  /** Absent for all the defences that no other branch names. */
  readonly against?: readonly Point[];
  readonly proof: Proof;
}

/** Undefined if the proof holds: the side to move makes five within `plies`. Otherwise, a line on which it fails. */
export function refute(position: Position, proof: Proof, plies: number): Point[] | undefined {
  return position.outcome ? [] : new Checker(position).refute(proof, plies);
}

class Checker {
  readonly #stones: (Colour | undefined)[];
  readonly #board: Board;
  readonly #rule: Rule;
  readonly #attacker: Colour;

  constructor({ board, rule, turn }: Position) {
    this.#stones = [...board.stones];
    this.#board = { size: board.size, stones: this.#stones };
    this.#rule = rule;
    this.#attacker = turn;
  }

  refute({ move, branches }: Proof, plies: number): Point[] | undefined {
    if (plies < 1 || !this.#isLegal(move, this.#attacker)) return [move];
    if (this.#wins(move, this.#attacker)) return undefined;
    if (plies < 3) return [move];
    this.#stones[move] = this.#attacker;
    const line = this.#refuteDefences(move, branches, plies - 2);
    this.#stones[move] = undefined;
    return line && [move, ...line];
  }

  #refuteDefences(move: Point, branches: readonly Branch[], plies: number): Point[] | undefined {
    const defender = opposite(this.#attacker);
    // A defender's stone elsewhere cannot spoil a five, under any rule.
    const fives = this.#inLineWith(move).filter((point) => !this.#stones[point] && this.#wins(point, this.#attacker));
    let hasDefence = false;
    for (let defence = 0; defence < this.#stones.length; defence++) {
      if (!this.#isLegal(defence, defender)) continue;
      hasDefence = true;
      if (this.#wins(defence, defender)) return [defence];
      if (fives.some((five) => five !== defence)) continue;
      const branch =
        branches.find(({ against }) => against?.includes(defence)) ?? branches.find(({ against }) => !against);
      this.#stones[defence] = defender;
      const line = branch ? this.refute(branch.proof, plies) : [];
      this.#stones[defence] = undefined;
      if (line) return [defence, ...line];
    }
    // With no point left for the defender, the game is drawn.
    return hasDefence ? undefined : [];
  }

  #isLegal(point: Point, colour: Colour): boolean {
    if (!(point in this.#stones) || this.#stones[point]) return false;
    return this.#rule !== 'renju' || colour === 'white' || !foulAt(this.#board, point);
  }

  #wins(point: Point, colour: Colour): boolean {
    return winningLine(this.#board, point, colour, this.#rule) !== undefined;
  }

  #inLineWith(point: Point): Point[] {
    return DIRECTIONS.flatMap((direction) =>
      [-4, -3, -2, -1, 1, 2, 3, 4].flatMap((distance) => step(point, direction, distance, this.#board.size) ?? []),
    );
  }
}
