import type { JSX } from 'preact';
import { colourOf, type Seat, seatOf, stateOf } from '../../gomoku/match/index.ts';
import { type Colour, opposite } from '../../gomoku/rules/index.ts';
import { gomokuText } from '../../text/gomoku.ts';
import { headlineOf } from '../../words/match.ts';
import { language, textOf } from '../shell/preferences.ts';
import { SevenSegment } from '../ui/seven-segment.tsx';
import { settings } from './settings.ts';
import type { Table } from './table.ts';
import { nameOf } from './words.ts';
import './status.css';

export function StoneMark({ colour }: { colour: Colour }): JSX.Element {
  return <span class="stone-mark" data-colour={colour} />;
}

/** The display board: seat one's STATE, whose move it is, and who is playing. */
export function Status({ table }: { table: Table }): JSX.Element {
  const text = textOf(gomokuText);
  const { match, computer } = table;
  const { game } = match;
  const state = stateOf(match, 'one');
  const { showState } = settings.value;
  const lastMove = game.moves.at(-1);
  const lastStone =
    lastMove === undefined ? '' : text.lastStone(text.colours[opposite(game.turn)], nameOf(lastMove, game.size));

  return (
    <div class="status" data-ended={match.ending !== undefined}>
      <div class="status-display">
        {showState && <SevenSegment digit={state} label={`STATE ${state}`} />}
        <div>
          <p class="status-headline" aria-live="polite" aria-atomic="true">
            <span class="visually-hidden">{lastStone} </span>
            {headlineOf(match, language.value)}
          </p>
          {showState && (
            <p class="status-meaning">
              <span class="label">{computer ? 'STATE' : `STATE · ${text.players.one}`}</span>
              {text.states[state]}
            </p>
          )}
        </div>
      </div>
      <ul class="status-players">
        <Player table={table} seat={seatOf(match, 'black')} />
        <Player table={table} seat={seatOf(match, 'white')} />
      </ul>
    </div>
  );
}

function Player({ table: { match, computer }, seat }: { table: Table; seat: Seat }): JSX.Element {
  const text = textOf(gomokuText);
  const colour = colourOf(match, seat);
  let name = text.players[seat];
  if (computer) name = seat === 'one' ? text.you : `${text.computer} · ${text.levelNumber(computer.level)}`;
  return (
    <li data-lit={seat === (match.toMove ?? match.ending?.winner)}>
      <StoneMark colour={colour} />
      <span class="visually-hidden">{text.colours[colour]}: </span>
      {name}
    </li>
  );
}
