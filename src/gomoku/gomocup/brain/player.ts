// What the commands of both dialects act on: the board, the settings, the search and the output.
import { newSeed, type Random } from '../../../base/random.ts';
import type { SearchPlan } from '../../analysis/search-plan.ts';
import { type Level, type Limits, SKILLS } from '../../engine/levels.ts';
import type { Progress, SearchRequest, SearchResult } from '../../engine/messages.ts';
import type { Searcher } from '../../engine/searcher.ts';
import { WeightsError } from '../../engine/weights.ts';
import { type Game, type Point, type Position, type Rule, setUp } from '../../rules/index.ts';
import { makeXy } from '../notation.ts';
import { Blocks } from './blocks.ts';
import type { QueuedCommand } from './queue.ts';
import { Reporter } from './report.ts';
import { InfoSettings } from './settings.ts';
import { refuse, Stones } from './stones.ts';

export interface BrainOptions {
  readonly searcher: Searcher;
  readonly version: string;
  readonly level: Level;
  readonly write: (line: string) => void;
  readonly exit: () => void;
  /** Resolves once waiting input has been read. */
  readonly nextTask: () => Promise<unknown>;
  readonly random: Random;
}

/** Commands by name. */
export type ProtocolDialect = Readonly<
  Record<string, (player: BrainPlayer, command: QueuedCommand) => void | Promise<void>>
>;

/** Makes a request at the brain's level, with the time and the nodes that the command has left. */
export type RequestFor = (game: Game) => SearchRequest & { readonly limits: Limits };

export class BrainPlayer {
  readonly settings: InfoSettings;
  #blocks = new Blocks();
  #stones: Stones | undefined;
  #announcedRule: Rule | undefined;
  #isThinking = false;
  #spokeAt = 0;

  constructor(readonly options: BrainOptions) {
    this.settings = new InfoSettings(options.level);
  }

  get stones(): Stones {
    return this.#stones ?? refuse('send START first');
  }

  set stones(stones: Stones) {
    this.#stones = stones;
  }

  get rule(): Rule {
    return this.settings.rule ?? refuse('the rules played are 0 (freestyle), 1 (standard) and 4 (renju)');
  }

  get blocks(): Blocks {
    return this.#blocks;
  }

  get reporter(): Reporter {
    return new Reporter(this.stones.size, this.settings.isYixinBoard);
  }

  get isThinking(): boolean {
    return this.#isThinking;
  }

  /** Input is echoed in errors, and must not reach a log or a terminal as anything but text. */
  say(line: string): void {
    this.#spokeAt = performance.now();
    this.options.write(line.replace(/[^ -~]/g, '?').slice(0, 2000));
  }

  sayAll(lines: readonly string[]): void {
    for (const line of lines) this.say(line);
  }

  /** Managers number the rules differently, so the user is told what the engine has made of the number. */
  announceRule(): void {
    const { rule } = this.settings;
    if (rule && rule !== this.#announcedRule) this.say(`MESSAGE rule ${rule}`);
    this.#announcedRule = rule;
  }

  /** Says what has waited for a search, since INFO takes no reply. */
  announce(): void {
    for (const warning of this.settings.takeWarnings()) this.say(`MESSAGE ${warning}, so it is ignored`);
    this.announceRule();
  }

  /** Does now what the first move would have to spend its time on. */
  prepare(): void {
    const { rule, threads } = this.settings;
    try {
      if (this.#stones && rule) this.options.searcher.prepare(rule, threads);
    } catch (error) {
      // `INFO` takes no reply, and the rule may yet change. The move that needs the weights reports it.
      if (!(error instanceof WeightsError)) throw error;
    }
  }

  start(size: number): void {
    const stones = new Stones(size);
    // Yixin-Board starts afresh before each search, so blocks outlast a START. On another size they mean other points.
    if (size !== this.#stones?.size) this.#blocks = new Blocks();
    this.#stones = stones;
    this.settings.startGame();
    this.prepare();
    this.say('OK');
  }

  /** Yixin-Board reads one point from a line, and others expect a pair on one. */
  play(...points: readonly Point[]): void {
    this.stones.play(points);
    const texts = points.map((point) => makeXy(point, this.stones.size));
    this.sayAll(this.settings.isYixinBoard ? texts : [texts.join(' ')]);
  }

  /** The position that a search is asked for, in which the engine has the side to move. */
  takeTurn(): Position {
    this.announce();
    this.stones.takeSideToMove();
    const position = setUp(this.stones.asGame(this.rule));
    return position.ok ? position.value : refuse('the stones cannot be set out');
  }

  /** Runs the searches for one command, within its limits. Undefined if no answer is wanted any more. */
  async think<Finding>(
    command: QueuedCommand,
    planFor: (requestFor: RequestFor) => SearchPlan<Finding>,
    onProgress?: (progress: Progress) => void,
  ): Promise<Finding | undefined> {
    // The manager's clock runs from the command's arrival, or from our reply to the one before.
    const startedAt = Math.max(command.receivedAt, this.#spokeAt);
    let spentNodes = 0;
    const limitsLeft = ({ size, moves }: Game): Limits => {
      const limits = this.settings.limits(performance.now() - startedAt, size ** 2 - moves.length);
      return { ...limits, nodes: limits.nodes && limits.nodes - spentNodes };
    };
    const { level } = this.settings;
    const plan = planFor((game) => ({ game, level, seed: newSeed(this.options.random), limits: limitsLeft(game) }));
    this.#isThinking = true;
    try {
      let step = plan.next();
      while (!step.done) {
        const result = await this.#search(command, step.value, limitsLeft(step.value.game), onProgress);
        if (result.kind === 'move') spentNodes += result.nodes;
        step = plan.next(result);
        // A short search never pauses, and a long run of them must not leave the input unread.
        if (!step.done) await this.options.nextTask();
      }
      this.settings.spend(performance.now() - startedAt);
      return command.interruption === 'dropped' ? undefined : step.value;
    } finally {
      this.#isThinking = false;
    }
  }

  #search(
    command: QueuedCommand,
    request: SearchRequest,
    left: Limits,
    report?: (progress: Progress) => void,
  ): Promise<SearchResult> {
    const { threads, hashBytes } = this.settings;
    const [asked = {}, own] = [request.limits, SKILLS[request.level].limits];
    const least = (a = Infinity, b = Infinity): number => Math.min(a, b);
    const limits = {
      ...asked,
      depth: least(asked.depth, own.depth),
      nodes: Math.max(1, least(asked.nodes, own.nodes)),
      milliseconds: least(asked.milliseconds, left.milliseconds),
    };
    const onProgress = (progress: Progress): void => {
      if (!command.interruption) report?.(progress);
    };
    return this.options.searcher.answerPausing(
      { ...request, limits, threads, hashBytes, isSetUp: true },
      { shouldStop: () => command.interruption !== undefined, onProgress },
      this.options.nextTask,
    );
  }
}

export function moveIn(result: SearchResult): Progress {
  if (result.kind === 'move') return result;
  return refuse(result.reason === 'no-legal-point' ? 'every point left is forbidden' : 'the game is over');
}
