import { setImmediate } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import { seededRandom } from '../../../../base/random.ts';
import { newSearcher, weightsOf } from '../../../engine/testing/searcher.ts';
import { parseMoves } from '../../../rules/index.ts';
import { makeXy } from '../../notation.ts';
import { Brain } from '../brain.ts';

export const readWeights = vi.fn(weightsOf);
export const searcher = newSearcher(readWeights);
export const POINT = expect.stringMatching(/^\d+,\d+$/);
export const ERROR = (words) => expect.stringMatching(new RegExp(`^ERROR .*${words}`));

export function start(opening = 'INFO max_node 3000|START 15') {
  const lines = [];
  const exit = vi.fn();
  const write = (line) => lines.push(line);
  const brain = new Brain({
    searcher,
    version: '1.2.3',
    level: 8,
    write,
    exit,
    nextTask: setImmediate,
    random: seededRandom(1),
  });
  const send = (text) => {
    for (const line of text.split('|')) brain.receive(line);
  };
  /** The replies since the last time, without messages. */
  const ask = async (text) => {
    send(text);
    await brain.idle;
    const said = lines.splice(0);
    ask.messages = said.filter((line) => line.startsWith('MESSAGE'));
    return said.filter((line) => !line.startsWith('MESSAGE'));
  };
  return ask(opening).then(() => ({ ask, send, exit, lines, idle: () => brain.idle }));
}

/** The engine is the side to move. */
export function board(moves, size = 15, command = 'BOARD') {
  const points = parseMoves(moves, size).value;
  return [
    command,
    ...points.map((point, at) => `${makeXy(point, size)},${1 + ((points.length - at) % 2)}`),
    'DONE',
  ].join('|');
}
