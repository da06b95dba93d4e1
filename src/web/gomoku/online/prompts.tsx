import type { ComponentChildren, JSX } from 'preact';
import { SEATS } from '../../../gomoku/match/index.ts';
import type { GameView, LinkState } from '../../../link/index.ts';
import { linkText } from '../../../text/link.ts';
import { onlineText } from '../../../text/online.ts';
import { describeOffer, describePresence } from '../../../words/link.ts';
import { language, textOf } from '../../shell/preferences.ts';
import { Button } from '../../ui/controls.tsx';
import { useCountdown } from './countdown.ts';
import type { OnlineSession } from './session.ts';

interface Props {
  readonly session: OnlineSession;
  readonly game: GameView;
}

/** Whatever needs the player's attention besides the next stone. */
export function Prompts({ session, game, onTakeSeat }: Props & { onTakeSeat: () => void }): JSX.Element {
  const text = textOf(onlineText);
  return (
    <>
      <Presence link={session.link.value} />
      <div aria-live="polite">
        {game.match.isVacant && !game.match.ending && (
          <Prompt message={text.seatIsFree}>
            <Button primary onClick={onTakeSeat}>
              {text.takeSeat}
            </Button>
          </Prompt>
        )}
        <OfferPrompt session={session} game={game} />
        <Swap2Prompt session={session} game={game} />
      </div>
    </>
  );
}

function Prompt({ message, children }: { message: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="prompt">
      <p>{message}</p>
      {children && <div class="prompt-answers">{children}</div>}
    </div>
  );
}

/** A lost connection, ours or a player's. A screen reader hears it once, and not each second of the countdown. */
export function Presence({ link }: { link: LinkState }): JSX.Element {
  const graceMs = SEATS.map((seat) => link.game?.players[seat]?.quitsInMs).find((ms) => ms !== undefined);
  useCountdown(graceMs && graceMs - (Date.now() - link.receivedAt));
  const message = describePresence(link, language.value);
  return (
    <>
      <p class="visually-hidden" role="status">
        {describePresence(link, language.value, link.receivedAt)}
      </p>
      {message && (
        <p class="notice presence" aria-hidden="true">
          {message}
        </p>
      )}
    </>
  );
}

function OfferPrompt({ session, game }: Props): JSX.Element | null {
  const text = textOf(onlineText);
  const { offer } = game.match;
  const message = describeOffer(game, language.value);
  if (!offer || !message) return null;
  if (!game.seat) return <Prompt message={message} />;
  const isOurs = offer.seat === game.seat;
  const answer = (kind: 'accept' | 'decline') => (): void => session.request({ kind, offer: offer.kind });
  return (
    <Prompt message={message}>
      {!isOurs && (
        <Button primary onClick={answer('accept')}>
          {text.accept}
        </Button>
      )}
      <Button onClick={answer('decline')}>{isOurs ? text.withdrawOffer : text.decline}</Button>
    </Prompt>
  );
}

function Swap2Prompt({ session, game: { match, seat } }: Props): JSX.Element | null {
  const text = textOf(onlineText);
  if (!seat || match.toMove !== seat || match.swap2?.isSettled !== false) return null;
  if (match.choices.length === 0) return <Prompt message={text.layOut} />;
  return (
    <Prompt message={text.choose}>
      {match.choices.map((choice) => (
        <Button key={choice} onClick={() => session.request({ kind: 'choose', choice })}>
          {textOf(linkText).swap2.choices[choice]}
        </Button>
      ))}
    </Prompt>
  );
}
