import * as v from 'valibot';
import { type Result as Checked, fail, ok } from '../../base/result.ts';
import * as rules from '../rules/index.ts';

export type Rule = 'freestyle' | 'standard' | 'renju';
export type Colour = 'black' | 'white';

/** Plain data. Points are written as `h8`, with rows counted from the bottom. */
export interface Game {
  readonly size: number;
  readonly rule: Rule;
  readonly moves: readonly string[];
  readonly turn: Colour;
  /** Undefined while the game goes on. */
  readonly result: Colour | 'draw' | undefined;
}

/** Bad input is a value. `code` names the cause, and `found` what is at fault. A later release may add codes. */
export type Result<Value> = Checked<Value, { readonly code: string; readonly found?: string }>;

export interface GameOptions {
  /** 5 to 22. 15 by default. */
  readonly size?: number;
  /** Freestyle by default. */
  readonly rule?: Rule;
  /** As `h8i9`, or a point each. */
  readonly moves?: string | readonly string[];
}

const Moves = v.union([v.string(), v.array(v.string())]);
const NotAResult = { ok: v.optional(v.never('this is a result, and the game is its value')) };
const OptionsSchema = v.pipe(
  v.custom<object>((options) => !Array.isArray(options), 'Invalid type: Expected Object but received Array'),
  v.object({ ...NotAResult, moves: v.optional(Moves) }),
);
const GameSchema = v.object({ ...NotAResult, size: v.number(), rule: v.string(), moves: v.array(v.string()) });

/**
 * An argument of the wrong type is a mistake in the program rather than in its input, so it throws.
 * @internal
 */
export function checkType(name: string, schema: v.GenericSchema, argument: unknown): void {
  const [issue] = v.safeParse(schema, argument).issues ?? [];
  if (!issue) return;
  const field = issue.expected === 'never' ? null : v.getDotPath(issue);
  throw new TypeError(`${field ? `${name}.${field}` : name}: ${issue.message}`);
}

function positionOf({
  size = rules.DEFAULT_SIZE,
  rule = 'freestyle',
  moves = '',
}: GameOptions): Result<rules.Position> {
  if (!rules.isSize(size)) return fail({ code: 'bad-size', found: String(size) });
  if (!rules.RULES.includes(rule)) return fail({ code: 'bad-rule', found: String(rule) });
  const text = typeof moves === 'string' ? moves : moves.join(' ');
  if (/pass/i.test(text)) return fail({ code: 'pass', found: 'pass' });
  const position = rules.parsePosition(text, size, rule);
  return position.ok ? position : fail({ code: position.error.code, found: position.error.found });
}

/** @internal */
export function soundPosition(game: Game): rules.Position {
  checkType('game', GameSchema, game);
  const position = positionOf(game);
  if (!position.ok) throw new RangeError(`That is not a legal game: ${position.error.code} ${position.error.found}`);
  return position.value;
}

export function startGame(options: GameOptions = {}): Result<Game> {
  checkType('options', OptionsSchema, options);
  if (!options.rule && 'unsupportedRule' in options) {
    return fail({ code: 'bad-rule', found: String(options.unsupportedRule) });
  }
  const position = positionOf(options);
  if (!position.ok) return position;
  const { size, rule, moves, turn, outcome } = position.value;
  const result = outcome?.kind === 'win' ? outcome.winner : rules.hasLegalPoint(position.value) ? undefined : 'draw';
  return ok({ size, rule, moves: moves.map((point) => rules.makePoint(point, size)), turn, result });
}

export function play(game: Game, point: string): Result<Game> {
  checkType('game', GameSchema, game);
  checkType('point', v.string(), point);
  const parsed = rules.parsePoint(point, game.size);
  if (!parsed.ok) return fail({ code: parsed.error.code, found: point });
  return startGame({ ...game, moves: [...game.moves, rules.makePoint(parsed.value, game.size)] });
}

/** Empty unless black is to move under renju. Like `think`, it throws on a game that is not legal. */
export function forbiddenPoints(game: Game): Map<string, 'double-three' | 'double-four' | 'overline'> {
  const fouls = rules.forbiddenPoints(soundPosition(game));
  return new Map([...fouls].map(([point, foul]) => [rules.makePoint(point, game.size), foul]));
}
