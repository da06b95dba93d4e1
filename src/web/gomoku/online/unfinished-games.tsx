import type { JSX } from 'preact';
import { onlineText } from '../../../text/online.ts';
import { textOf } from '../../shell/preferences.ts';
import { seats } from './memory.ts';

const MOST_SHOWN = 3;

/** The way back to the online games in which this browser has a seat. */
export function UnfinishedGames(): JSX.Element | null {
  const text = textOf(onlineText);
  // A game under way is lost by staying away, so it comes before any invitation.
  const tickets = seats.unfinished.toSorted((a, b) => Number(b.stage === 'playing') - Number(a.stage === 'playing'));
  if (tickets.length === 0) return null;
  return (
    <ul class="unfinished-games" aria-label={text.unfinished}>
      {tickets.slice(0, MOST_SHOWN).map(({ code, stage, opponent }) => (
        <li key={code} class="prompt">
          <p>{stage === 'playing' ? text.gameUnfinished(opponent || code) : text.invitationOpen(code)}</p>
          <a class="button primary" href={`#/gomoku?game=${code}`}>
            {text.goBack}
          </a>
        </li>
      ))}
    </ul>
  );
}
