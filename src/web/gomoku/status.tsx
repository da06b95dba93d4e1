import type { ComponentChildren, JSX } from 'preact';
import { seatOf, stateOf } from '../../gomoku/match/index.ts';
import { type Colour, makePoint, opposite, PASS } from '../../gomoku/rules/index.ts';
import type { SessionState } from '../../gomoku/session/index.ts';
import type { Seat } from '../../link/seats.ts';
import { gomokuText } from '../../text/gomoku/game.ts';
import { language, textOf } from '../shell/preferences.ts';
import { SevenSegment } from '../ui/seven-segment.tsx';
import { settings } from './settings.ts';
import './status.css';

/** A longer headline is set smaller, to keep to its line. */
const HEADLINE_CHARACTERS = { en: 18, zh: 10 };

/** With no colour it is half of each: the opening has yet to decide. */
export function StoneMark({ colour }: { colour: Colour | undefined }): JSX.Element {
  return <span class="stone-mark" data-colour={colour} />;
}

interface StatusProps {
  readonly state: SessionState;
  readonly headline: string;
  /** Whose STATE is shown. A watcher has none. */
  readonly seat: Seat | undefined;
  /** Over STATE's meaning, or in its place. */
  readonly caption: string;
  readonly player: (seat: Seat) => ComponentChildren;
}

/** The display board: a seat's STATE, whose move it is, and who is playing. */
export function Status({
  state: { match, notation, colours },
  headline,
  seat,
  caption,
  player,
}: StatusProps): JSX.Element {
  const text = textOf(gomokuText);
  const { game } = match;
  const state = seat && settings.value.showState ? stateOf(match, seat) : undefined;
  const lastMove = game.moves.at(-1);
  const mover = text.colours[opposite(game.turn)];
  const lastStone =
    lastMove !== undefined &&
    (lastMove === PASS ? text.passes(mover) : text.lastStone(mover, makePoint(lastMove, game.size, notation)));

  const row = (rowSeat: Seat): JSX.Element => {
    const colour = colours?.[rowSeat];
    return (
      <li key={rowSeat} data-lit={!match.isVacant && rowSeat === (match.toMove ?? match.ending?.winner)}>
        <StoneMark colour={colour} />
        {colour && <span class="visually-hidden">{text.colours[colour]}: </span>}
        {player(rowSeat)}
      </li>
    );
  };

  return (
    <div class="status" data-ended={match.ending !== undefined}>
      <div class="status-display">
        {state !== undefined && <SevenSegment digit={state} label={`STATE ${state}`} />}
        <div>
          <p
            class="status-headline"
            data-long={headline.length > HEADLINE_CHARACTERS[language.value]}
            aria-live="polite"
            aria-atomic="true"
          >
            <span class="visually-hidden">{lastStone} </span>
            {headline}
          </p>
          {(!seat || state !== undefined) && (
            <p class="status-meaning">
              <span class="label">{caption}</span>
              {state !== undefined && text.states[state]}
            </p>
          )}
        </div>
      </div>
      <ul class="status-players">{[seatOf(match, 'black'), seatOf(match, 'white')].map(row)}</ul>
    </div>
  );
}
