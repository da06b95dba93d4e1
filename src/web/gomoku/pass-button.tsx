import type { JSX } from 'preact';
import type { Session, SessionState } from '../../gomoku/session/index.ts';
import { gomokuText } from '../../text/gomoku/game.ts';
import { textOf } from '../shell/preferences.ts';
import { Button } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';

/** It is there for the whole of a game of renju, so that the other buttons never move. */
export function PassButton({ session, state }: { session: Session; state: SessionState }): JSX.Element | null {
  if (state.match.game.rule !== 'renju' || !state.isPlaying) return null;
  return (
    <Button disabled={!state.mayPass} onClick={() => session.pass()}>
      <Icon name="forward" />
      {textOf(gomokuText).pass}
    </Button>
  );
}
