import { type Game, isSize, MAX_SIZE, MIN_SIZE, type Point, type Rule } from '../../rules/index.ts';
import { parseXy } from '../notation.ts';

/** Its message goes out after `ERROR`, and the engine carries on. */
export class ProtocolError extends Error {}

export function refuse(reason: string): never {
  throw new ProtocolError(reason);
}

/** The board as the protocol has it: the engine's stones and the opponent's, with no colours. */
export class Stones {
  #stones: { point: Point; isOwn: boolean }[] = [];
  /** With equal counts the stones cannot tell whose turn it is. Undefined where nothing else does. */
  #isOwnTurn: boolean | undefined;

  constructor(readonly size: number) {
    if (!isSize(size)) refuse(`the board must be square, and its size from ${MIN_SIZE} to ${MAX_SIZE}`);
  }

  /** From the items of a BOARD. */
  static listed(size: number, items: readonly string[]): Stones {
    const stones = new Stones(size);
    for (const item of items) {
      const [, point, owner] = /^(.*),([12])$/.exec(item) ?? refuse(`"${item}" is not x,y,1 or x,y,2`);
      stones.add(stones.read(point), owner === '1');
    }
    return stones;
  }

  get count(): number {
    return this.#stones.length;
  }

  read(text = ''): Point {
    return (
      parseXy(text, this.size) ?? refuse(`"${text}" is not a point x,y from 0,0 to ${this.size - 1},${this.size - 1}`)
    );
  }

  readAll(texts: readonly string[]): Point[] {
    return texts.map((text) => this.read(text));
  }

  has(point: Point | undefined): boolean {
    return this.#stones.some((stone) => stone.point === point);
  }

  /** For a list in playing order, whose first stone is black whoever it is said to belong to. */
  takeBlackIfToMove(): void {
    if (this.count % 2 === 0 && this.#stones[0]?.isOwn === false) this.changeSides();
    this.#isOwnTurn = this.#ownLead <= 0;
  }

  /** The engine's move. After a second point, which is the opponent's, it is the engine's turn again. */
  play(points: readonly Point[]): void {
    for (const [index, point] of points.entries()) this.add(point, index % 2 === 0);
    this.#isOwnTurn = points.length % 2 === 0;
  }

  /** The opponent's move. If the turn was the engine's, a front end has given it the other colour. */
  answer(point: Point): void {
    if (this.#isOwnTurn && !this.has(point)) this.changeSides();
    this.add(point, false);
  }

  add(point: Point, isOwn: boolean): void {
    if (this.has(point)) refuse('that point is taken');
    this.#stones.push({ point, isOwn });
    this.#isOwnTurn = undefined;
  }

  remove(point: Point): void {
    if (!this.has(point)) refuse('there is no stone on that point');
    this.#stones = this.#stones.filter((stone) => stone.point !== point);
    this.#isOwnTurn = undefined;
  }

  /** Black has as many stones as white, or one more. With equal counts the side to move is black. */
  asGame(rule: Rule): Game {
    const [own, other] = [true, false].map((isOwn) =>
      this.#stones.flatMap((stone) => (stone.isOwn === isOwn ? stone.point : [])),
    );
    if (Math.abs(own.length - other.length) > 1)
      refuse(`${own.length} stones against ${other.length} cannot come from a game`);
    const [black, white] = this.#isOwnBlack ? [own, other] : [other, own];
    return { size: this.size, rule, moves: black.flatMap((point, index) => [point, ...white.slice(index, index + 1)]) };
  }

  /** A front end that analyses may ask for a move by either side, and then the engine is the one to move. */
  takeSideToMove(): void {
    if (this.#ownLead === 1 || (this.#ownLead === 0 && !this.#isOwnBlack)) this.changeSides();
  }

  changeSides(): void {
    this.#stones = this.#stones.map(({ point, isOwn }) => ({ point, isOwn: !isOwn }));
    if (this.#isOwnTurn !== undefined) this.#isOwnTurn = !this.#isOwnTurn;
  }

  get #ownLead(): number {
    return 2 * this.#stones.filter(({ isOwn }) => isOwn).length - this.count;
  }

  get #isOwnBlack(): boolean {
    return this.#ownLead === 0 ? this.#isOwnTurn !== false : this.#ownLead > 0;
  }
}
