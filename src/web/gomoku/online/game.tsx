import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { OnlineSession, OnlineState } from '../../../gomoku/session/index.ts';
import { briefName, describeNotice, describeOffer, playerName } from '../../../text/gomoku/describe-link.ts';
import { gomokuText } from '../../../text/gomoku/game.ts';
import { onlineText } from '../../../text/gomoku/online.ts';
import { language, textOf } from '../../shell/preferences.ts';
import { titleNews } from '../../shell/title.ts';
import { keepGame } from '../keep-game.tsx';
import { GamePanel, SettingsPanel } from '../panels.tsx';
import { PlayArea } from '../play-area.tsx';
import { adviceOf } from '../prompts.tsx';
import { useSessionState } from '../use-session.ts';
import { Actions } from './actions.tsx';
import { Lobby, TermsPanel } from './lobby.tsx';
import { OnlinePrompts } from './prompts.tsx';
import { OnlineStatus } from './status.tsx';

export function OnlineGame({ session }: { session: OnlineSession }): JSX.Element {
  const state = useSessionState(session);
  const { match, view, notation, seat, shown, notice, hint } = state;
  const [isOnlyWatching, setIsOnlyWatching] = useState(false);
  const error = notice && describeNotice(notice, state, language.value);
  const isInLobby = state.stage === 'inviting' && (seat !== undefined || !isOnlyWatching);

  const news = newsOf(state);
  useEffect(() => {
    titleNews.value = news;
    return () => {
      titleNews.value = undefined;
    };
  }, [news]);

  useEffect(() => {
    if (seat) keepGame(match, view.code, (player) => playerName(view, player, language.value));
  }, [match.ending?.reason, seat]);

  // Whoever scrolled down to a button must see the board when a game begins, and the result when it ends.
  useEffect(() => void scrollTo(0, 0), [isInLobby, match.ending?.reason]);

  return (
    <div class="gomoku gomoku-online" data-lobby={isInLobby}>
      <OnlineStatus state={state} />
      {isInLobby ? (
        <Lobby session={session} state={state} error={error} onWatch={() => setIsOnlyWatching(true)} />
      ) : (
        <PlayArea
          game={shown}
          unsent={match.ending ? undefined : state.expected}
          notation={notation}
          mayMove={state.mayMove}
          guide={state.guide}
          mover={session}
          hintPoint={hint?.kind === 'move' ? hint.point : undefined}
          advice={adviceOf(state, (player) => briefName(view, player, language.value))}
          error={error}
          idle={idleNote(state)}
          isReadOnly={!state.isPlaying}
        >
          <OnlinePrompts session={session} state={state} onTakeSeat={() => setIsOnlyWatching(false)} />
        </PlayArea>
      )}
      <div class="gomoku-side">
        <Actions session={session} state={state} />
        <TermsPanel game={view} />
        {!isInLobby && <GamePanel state={state} />}
        <SettingsPanel isOnline />
      </div>
    </div>
  );
}

/** What a player in another tab should come back for. */
function newsOf(state: OnlineState): string | undefined {
  if (state.mustAnswer) return describeOffer(state, language.value);
  return state.isOwnTurn ? textOf(onlineText).yourTurn : undefined;
}

function idleNote({ match: { toMove, ending, game }, shown, seat, view }: OnlineState): string {
  const text = textOf(onlineText);
  if (shown !== game) return text.reviewing(shown.moves.length, game.moves.length);
  if (ending) return textOf(gomokuText).refusals['game-over'];
  return toMove && toMove !== seat ? text.waitingFor(playerName(view, toMove, language.value)) : '';
}
