// Stands in for Yixin-Board: it sends what that program sends, in the same order, and reads each line as it does.
import { parseMoves } from '../../../rules/index.ts';
import { start } from './brain.ts';

const SIZE = 15;
/** Row first, from the top. */
const rowColumn = (name) => {
  const [point] = parseMoves(name, SIZE).value;
  return `${Math.floor(point / SIZE)},${point % SIZE}`;
};
const nameAt = (row, column) => String.fromCharCode(97 + Number(column)) + (SIZE - row);
export const listOf = (names) => [...names.map(rowColumn), 'done'].join('|');

/** The settings are those that it starts with, but for a smaller hash table, and `nodes`, which it gives as -1. */
export async function openYixinBoard({ rule = 0, nodes = 5000 } = {}) {
  const engine = await start('');
  const screen = { stones: [], log: [], forbidden: [], lost: [], steps: [], answers: 0 };

  function read(line) {
    const [, kind, rest] = /^(MESSAGE (?:REALTIME \w+|SWAP2|SOOSORV|INFO)|MESSAGE|OK|ERROR|UNKNOWN|FORBID)? ?(.*)/.exec(
      line,
    );
    const named = rest.replace(/\b(\d+)[ ,](\d+)/, (_, row, column) => nameAt(row, column));
    if (kind === undefined) {
      screen.answers++;
      if (rest !== '-1,-1') screen.stones.push(named.split(' ')[0]);
    } else if (kind === 'FORBID')
      screen.forbidden = [...rest.matchAll(/(\d\d)(\d\d)/g)].map(([, row, column]) => nameAt(row, column));
    else if (/SWAP2|SOOSORV/.test(kind)) screen.steps.push(named);
    else if (kind.endsWith('LOSE')) screen.lost.push(named);
    else if (kind.includes('REALTIME')) screen[kind.split(' ')[2].toLowerCase()] = named;
    else if (kind !== 'OK' && kind !== 'MESSAGE INFO') screen.log.push(rest);
  }

  /** Sends, and reads all the answers. */
  async function run(...commands) {
    engine.send(commands.join('|'));
    await engine.idle();
    for (const line of engine.lines.splice(0)) read(line);
    return screen;
  }

  const owned = (stones) => stones.map((name, at) => `${rowColumn(name)},${1 + ((stones.length - at) % 2)}`);
  const position = (command, stones = screen.stones) =>
    [`start ${SIZE} ${SIZE}`, command, ...owned(stones), 'done'].join('|');
  const database = () => `yxquerydatabaseall|${listOf(screen.stones)}`;
  const TIME = 'INFO time_left 100000000';

  await run(
    `info show_detail 1|yxshowinfo|START ${SIZE} ${SIZE}|INFO max_node ${nodes}|INFO timeout_match 100000000|${TIME}`,
    'INFO timeout_turn 2000000|INFO max_depth 225|INFO time_increment 0|INFO caution_factor 1|INFO thread_num 1',
    `INFO hash_size 2048|INFO pondering 0|INFO vcthread 0|INFO rule ${rule}`,
    position('yxboard'),
    'yxshowforbid',
    database(),
    'info usedatabase 1',
  );
  return {
    screen,
    engine,
    run,
    /** Puts these stones on its board. Each of the next four gives the commands for them. */
    put(moves) {
      screen.stones = moves.match(/[a-z]\d+/g) ?? [];
    },
    database,
    move: () => [TIME, position('board'), database()].join('|'),
    analysis: (command) => `${position('yxboard')}|${command}`,
    turn(name) {
      screen.stones.push(name);
      return [TIME, `turn ${rowColumn(name)}`, database()].join('|');
    },
  };
}
