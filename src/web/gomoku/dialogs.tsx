import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS } from '../../gomoku/engine/index.ts';
import { colourOf } from '../../gomoku/match/index.ts';
import { RULES } from '../../gomoku/rules/index.ts';
import { gomokuText } from '../../text/gomoku.ts';
import { textOf } from '../shell/preferences.ts';
import { Button, Choice } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import type { Session } from './session.ts';
import { StoneMark } from './status.tsx';
import { EASY_GAME, type Setup, setupOf } from './table.ts';

interface Props {
  readonly session: Session;
  readonly close: () => void;
}

export function NewGameDialog({ session, close }: Props): JSX.Element {
  const text = textOf(gomokuText);
  const [setup, setSetup] = useState(setupOf(session.table));
  const change = (part: Partial<Setup>): void => setSetup({ ...setup, ...part });
  const start = (): void => {
    session.start(setup);
    close();
  };
  const actions = (
    <>
      <Button onClick={close}>{text.cancel}</Button>
      <Button primary autofocus onClick={start}>
        {text.start}
      </Button>
    </>
  );
  return (
    <Dialog title={text.newGame} onCancel={close} actions={actions}>
      <Choice
        label={text.opponent}
        options={['computer', 'friend'] as const}
        value={setup.opponent}
        nameOf={(opponent) => text.opponents[opponent]}
        hint={setup.opponent === 'friend' ? text.friendHint : undefined}
        onChange={(opponent) => change({ opponent })}
      />
      {setup.opponent === 'computer' && (
        <>
          <Choice
            label={text.yourColour}
            options={['black', 'white'] as const}
            value={setup.colour}
            nameOf={(colour) => [<StoneMark key={colour} colour={colour} />, text.colours[colour]]}
            hint={text.blackOpens}
            onChange={(colour) => change({ colour })}
          />
          <Choice
            label={text.level}
            options={LEVELS}
            value={setup.level}
            nameOf={String}
            hint={text.levels[setup.level - 1]}
            onChange={(level) => change({ level })}
          />
        </>
      )}
      <Choice
        label={text.rule}
        options={RULES}
        value={setup.rule}
        nameOf={(rule) => text.rules[rule]}
        hint={text.ruleHints[setup.rule]}
        onChange={(rule) => change({ rule })}
      />
      {session.isUnfinished && <p class="notice">{text.replacesGame}</p>}
    </Dialog>
  );
}

export function UnfinishedDialog({ session, close }: Props): JSX.Element {
  const text = textOf(gomokuText);
  const loss = { title: text.unfinishedTitle, detail: text.unfinishedDetail, verb: text.newGame };
  return <ConfirmLoss {...loss} close={close} onConfirm={() => session.start(EASY_GAME)} />;
}

export function QuitDialog({ session, close }: Props): JSX.Element {
  const text = textOf(gomokuText);
  const colour = text.colours[colourOf(session.table.match, session.seat)];
  const loss = { title: text.quitTitle, detail: text.quitDetail(colour), verb: text.quit };
  return <ConfirmLoss {...loss} close={close} onConfirm={() => session.quit()} />;
}

interface ConfirmLossProps {
  readonly title: string;
  readonly detail: string;
  readonly verb: string;
  readonly close: () => void;
  readonly onConfirm: () => void;
}

/** Asks before a game is lost. Enter and Esc both keep it. */
function ConfirmLoss({ title, detail, verb, close, onConfirm }: ConfirmLossProps): JSX.Element {
  const confirm = (): void => {
    onConfirm();
    close();
  };
  const actions = (
    <>
      <Button onClick={confirm}>{verb}</Button>
      <Button primary autofocus onClick={close}>
        {textOf(gomokuText).carryOn}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onCancel={close} actions={actions}>
      <p class="muted">{detail}</p>
    </Dialog>
  );
}
