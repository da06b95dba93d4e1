// Our own command, by which a referee can have the engine play any opening: `OPENINGSTEP soosyrv-8 7,7 7,6 8,6 white`.
import { openingAnswer } from '../../computer/index.ts';
import { act, actionFor, CHOICES, fitsSize, type Match, OPENINGS, startMatch } from '../../match/index.ts';
import { makeXy } from '../notation.ts';
import type { BrainPlayer, ProtocolDialect } from './player.ts';
import { refuse } from './stones.ts';

function matchOf({ stones, rule }: BrainPlayer, [name = '', ...answers]: readonly string[]): Match {
  const { size } = stones;
  const opening = OPENINGS.find((known) => known === name.toLowerCase());
  if (!opening) refuse(`OPENINGSTEP takes one of ${OPENINGS.join(', ')}`);
  if (!fitsSize(opening, size)) refuse(`${opening} does not fit this board`);
  return answers.reduce(
    (match, word) => {
      const answer = CHOICES.find((choice) => choice === word.toLowerCase()) ?? stones.read(word);
      const next = act(match, match.toMove ?? 'one', actionFor(answer));
      return next.ok ? next.value : refuse(`"${word}" is against the rule: ${next.error.code}`);
    },
    startMatch({ size, rule, opening, first: 'one' }),
  );
}

export const OPENING_COMMANDS: ProtocolDialect = {
  async OPENINGSTEP(player, command) {
    const match = matchOf(player, command.words);
    if (!match.isOpening) refuse('the opening is over');
    player.announce();
    const answer = await player.think(command, (requestFor) =>
      openingAnswer(match, { ...requestFor(match.game), level: 8 }),
    );
    if (answer === undefined) return;
    player.say(typeof answer === 'number' ? makeXy(answer, match.game.size) : `CHOICE ${answer}`);
  },
};
