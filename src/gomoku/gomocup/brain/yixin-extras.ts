// Yixin-Board's commands for what this engine does not have. The lines that follow each must not be taken for commands.
import type { ProtocolDialect } from './player.ts';
import { refuse } from './stones.ts';

/** Moves follow, up to DONE. */
export const DATABASE_LISTS = [
  'YXQUERYDATABASEALL',
  'YXQUERYDATABASEONE',
  'YXSETBESTMOVEDATABASE',
  'YXCLEARBESTMOVEDATABASE',
  'YXEDITLABELDATABASE',
  'YXEDITTVDDATABASE',
  'YXDELETEDATABASEONE',
  'YXDELETEDATABASEALL',
];
const DATABASE_FILES = ['YXSETDATABASE', 'YXDBTOPOS', 'YXDBTOTXT', 'YXTXTTODB'];
const HASH_FILES = ['YXHASHDUMP', 'YXHASHLOAD'];
/** The next line is a file's name. */
export const FILE_COMMANDS = [...DATABASE_FILES, ...HASH_FILES];

const refusing = (names: readonly string[], reason: string): ProtocolDialect =>
  Object.fromEntries(names.map((name) => [name, () => refuse(reason)]));

export const YIXIN_EXTRAS: ProtocolDialect = {
  ...refusing([...DATABASE_LISTS, ...DATABASE_FILES, 'YXDBCHECK', 'YXDBFIX'], 'this engine has no database'),
  ...refusing([...HASH_FILES, 'YXSHOWHASHUSAGE'], 'the hash table can only be cleared'),
  ...refusing(['YXFORBID'], 'a point cannot be forbidden by hand; block keeps the engine from playing it next'),
  ...refusing(['YXPRINTFEATURE'], 'this engine has no features to print'),
  // It is sent unasked after every move, and no answer means that nothing is stored.
  YXQUERYDATABASEALL: () => undefined,
  YXDRAW: (player) => player.say('MESSAGE the draw is declined'),
  YXRESIGN: (player) => player.say('MESSAGE thank you for the game'),
};
