// The commands of the Gomocup protocol itself, as Piskvork and the tournament's judges send them.
import type { SearchPlan } from '../../analysis/search-plan.ts';
import { betterColour } from '../../computer/colour.ts';
import { evenStones } from '../../computer/even-stones.ts';
import { isSize, type Point } from '../../rules/index.ts';
import { makeXy, parseXy } from '../notation.ts';
import { playMove } from './moves.ts';
import { moveIn, type ProtocolDialect, type RequestFor } from './player.ts';
import type { ProtocolCommand } from './reader.ts';
import { refuse, Stones } from './stones.ts';

export const GOMOCUP_COMMANDS: ProtocolDialect = {
  ABOUT(player) {
    player.say(`name="Stonefall", version="${player.options.version}", author="The Stonefall developers", country="-"`);
  },
  END: (player) => player.options.exit(),
  INFO(player, { words: [key = '', value = ''] }) {
    player.settings.set(key, value);
    player.prepare();
    // Other managers take a line that comes unasked for the reply to their next command.
    if (player.settings.isYixinBoard && key.toLowerCase() === 'rule') player.announceRule();
  },
  START(player, { words }) {
    player.settings.isYixinBoard ||= words.length === 2;
    player.start(squareIn(words));
  },
  RECTSTART: (player, { words }) => player.start(squareIn(words)),
  RESTART: (player) => player.start(player.stones.size),
  BEGIN(player, command) {
    if (player.stones.count > 0) refuse('BEGIN needs an empty board');
    return playMove(player, command);
  },
  TURN(player, command) {
    player.stones.answer(player.stones.read(command.words[0]));
    return playMove(player, command);
  },
  BOARD(player, command) {
    player.stones = Stones.listed(player.stones.size, command.words);
    return playMove(player, command);
  },
  TAKEBACK(player, { words }) {
    player.stones.remove(player.stones.read(words[0]));
    player.say('OK');
  },
  PLAY: (player, { words }) => player.play(player.stones.read(words[0])),
  async SWAP2BOARD(player, command) {
    const stones = new Stones(player.stones.size);
    if (![0, 3, 5].includes(command.words.length)) refuse('SWAP2BOARD takes 0, 3 or 5 stones');
    for (const word of command.words) stones.add(stones.read(word), stones.count % 2 === 1);
    const game = stones.asGame(player.rule);
    player.announce();
    const shouldStop = (): boolean => command.interruption !== undefined;
    const points = await player.think(command, (requestFor) => swap2Reply(requestFor(game), shouldStop));
    if (!points) return;
    for (const point of points) stones.add(point, stones.count % 2 === 1);
    // After its own three stones the engine is black, should the opponent simply move.
    if (points.length !== 1) stones.changeSides();
    player.stones = stones;
    player.say(points.length === 0 ? 'SWAP' : points.map((point) => makeXy(point, stones.size)).join(' '));
  },
};

/** A move that followed one of these would be taken for its reply, or land in the wrong game. */
export function endsSearch({ name, words }: ProtocolCommand, stones: Stones): boolean {
  if (name === 'TAKEBACK') return stones.has(parseXy(words[0] ?? '', stones.size));
  return name === 'RESTART' || (name.endsWith('START') && isSize(squareIn(words)));
}

/** Three stones for an empty board. Otherwise white's move, or no point to take black. */
function* swap2Reply(
  request: ReturnType<RequestFor>,
  shouldStop: () => boolean,
): SearchPlan<readonly Point[] | undefined> {
  if (request.game.moves.length === 0) return yield* evenStones(request.game, 3, request, shouldStop);
  const { point, score } = moveIn(yield request);
  return betterColour('white', score) === 'white' ? [point] : [];
}

/** One number, or two that are equal. */
function squareIn(words: readonly string[]): number {
  const [width, height = width] = words.join(',').split(',');
  return width === height ? Number(width || Number.NaN) : Number.NaN;
}
