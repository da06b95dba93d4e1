// The steps of swap2 and of the Soosyrv opening, as Yixin-Board asks for them. Each is answered by messages, not a move.
import { rankOf } from '../../analysis/scores.ts';
import type { SearchPlan } from '../../analysis/search-plan.ts';
import { betterColour } from '../../computer/colour.ts';
import { evenStones } from '../../computer/even-stones.ts';
import {
  evenFourth,
  evenRenjuOpening,
  fifthMoves,
  keptFifth,
  MOST_FIFTHS,
  type OpeningEffort,
} from '../../computer/fifth-moves.ts';
import { type Point, type Position, replay } from '../../rules/index.ts';
import { makeXy } from '../notation.ts';
import { type BrainPlayer, moveIn, type ProtocolDialect, type RequestFor } from './player.ts';
import type { QueuedCommand } from './queue.ts';
import { refuse } from './stones.ts';

/** Yixin-Board starts with no limit on time, and during most of these steps it does not show that the engine thinks. */
const LONGEST_STEP_MS = 10_000;

interface Step extends OpeningEffort {
  readonly position: Position;
  readonly request: ReturnType<RequestFor>;
  /** A point as these messages give it. */
  readonly at: (point: Point) => string;
}

/** Answers with the messages that the plan gives, each under the opening's name. */
async function answer(
  player: BrainPlayer,
  command: QueuedCommand,
  moves: readonly Point[],
  plan: (step: Step) => SearchPlan<readonly string[]>,
): Promise<void> {
  const { size } = player.stones;
  const game = replay({ size, rule: player.rule, moves });
  const position = game.ok ? game.value : refuse('that point is taken');
  player.announce();
  const messages = await player.think(command, (requestFor) => {
    const asked = requestFor(position);
    const limits = { ...asked.limits, milliseconds: Math.min(asked.limits.milliseconds ?? Infinity, LONGEST_STEP_MS) };
    const shouldStop = (): boolean => command.interruption !== undefined;
    const at = (point: Point): string => makeXy(point, size).replace(',', ' ');
    return plan({ position, request: { ...asked, limits }, limits, shouldStop, at });
  });
  const opening = command.name.startsWith('YXSWAP2') ? 'SWAP2' : 'SOOSORV';
  player.sayAll(messages?.map((message) => `MESSAGE ${opening} ${message}`) ?? []);
}

const placing = (points: readonly Point[], { at }: Step): string[] =>
  points.map((point, index) => `MOVE${index + 1} ${at(point)}`);

/** White is to move, and a swap takes black. */
function* swapping(name: string, { request }: Step): SearchPlan<string[]> {
  return [`${name} ${betterColour('white', moveIn(yield request).score) === 'black' ? 'YES' : 'NO'}`];
}

function expecting(count: number, points: readonly Point[], { name }: QueuedCommand): readonly Point[] {
  return points.length === count ? points : refuse(`${name} takes ${count} stones`);
}

function chooseColour(name: string, stones: number): ProtocolDialect[string] {
  return (player, command) => {
    const { moves } = player.stones.asGame(player.rule);
    return answer(player, command, expecting(stones, moves, command), (step) => swapping(name, step));
  };
}

/** The number of fifth moves comes before the four stones. */
function withFifths(plan: (step: Step, count: number) => SearchPlan<string[]>): ProtocolDialect[string] {
  return (player, command) => {
    const [number, ...stones] = command.words;
    const count = Number(number);
    if (!Number.isInteger(count) || count < 1 || count > MOST_FIFTHS) {
      refuse(`${command.name} needs a number of fifth moves from 1 to ${MOST_FIFTHS}`);
    }
    return answer(player, command, expecting(4, player.stones.readAll(stones), command), (step) => plan(step, count));
  };
}

function withOpening(plan: (step: Step) => SearchPlan<string[]>): ProtocolDialect[string] {
  return (player, command) =>
    answer(player, command, expecting(3, player.stones.readAll(command.words), command), plan);
}

export const YIXIN_OPENINGS: ProtocolDialect = {
  // No START comes before a first step, so the stones that the engine has are the last game's.
  YXSWAP2STEP1: (player, command) =>
    answer(player, command, [], function* (step) {
      return placing((yield* evenStones(step.position, 3, step.request, step.shouldStop)) ?? [], step);
    }),
  YXSWAP2STEP2: chooseColour('SWAP1', 3),
  YXSWAP2STEP3: chooseColour('SWAP2', 5),

  YXSOOSORVSTEP1: (player, command) =>
    answer(player, command, [], function* (step) {
      return placing(yield* evenRenjuOpening(step.position, step, player.options.random), step);
    }),
  YXSOOSORVSTEP2: withOpening((step) => swapping('SWAP1', step)),
  YXSOOSORVSTEP3: withOpening(function* (step) {
    const { point, count } = yield* evenFourth(step.position, step);
    return [`MOVE4 ${step.at(point)} ${count}`];
  }),
  YXSOOSORVSTEP4: withFifths(function* (step, count) {
    const fifths = yield* fifthMoves(step.position, count, step);
    return [`SWAP2 ${rankOf(fifths[fifths.length - 1].score) < 0 ? 'YES' : 'NO'}`];
  }),
  YXSOOSORVSTEP5: withFifths(function* (step, count) {
    const fifths = yield* fifthMoves(step.position, count, step);
    return ['REFRESH', ...fifths.map(({ moves }) => step.at(moves[0])), 'DONE'].map((word) => `MOVE5 ${word}`);
  }),
  YXSOOSORVSTEP6(player, command) {
    const points = player.stones.readAll(command.words);
    if (points.length < 5) refuse(`${command.name} takes 4 stones and the fifth moves`);
    if (new Set(points).size < points.length) refuse('that point is taken');
    return answer(player, command, points.slice(0, 4), function* (step) {
      return [`MOVE5C ${step.at(yield* keptFifth(step.position, points.slice(4), step))}`];
    });
  },
};
