import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { startEngine } from '../../gomoku/engine/browser.ts';
import { gomokuText } from '../../text/gomoku.ts';
import { replaceRoute, route } from '../shell/location.ts';
import { textOf } from '../shell/preferences.ts';
import { playSound } from '../sound.ts';
import { stored } from '../storage.ts';
import { Button, Notice } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import { NewGameDialog, QuitDialog, UnfinishedDialog } from './dialogs.tsx';
import { usePageKeys } from './keys.ts';
import { GamePanel, SettingsPanel } from './panels.tsx';
import { PlayArea } from './play-area.tsx';
import { Session } from './session.ts';
import { NOTATION, toggleSetting } from './settings.ts';
import { Status } from './status.tsx';
import { EASY_GAME, setupOf, TABLE_FORMAT } from './table.ts';
import './page.css';

const DIALOGS = { newGame: NewGameDialog, quit: QuitDialog, unfinished: UnfinishedDialog };
type DialogName = keyof typeof DIALOGS;

const session = new Session({ table: stored(TABLE_FORMAT), notation: NOTATION, startEngine, playSound });

export default function GomokuPage(): JSX.Element {
  const text = textOf(gomokuText);
  const { table } = session;
  const [dialog, setDialog] = useState<DialogName>();
  const OpenDialog = dialog && DIALOGS[dialog];
  const request = route.value.searchParams.get('start');

  useEffect(() => session.runComputer(), []);

  useLayoutEffect(() => {
    if (request === null) return;
    replaceRoute('/gomoku');
    if (request !== 'easy') setDialog('newGame');
    else if (session.isUnfinished) setDialog('unfinished');
    else session.start(EASY_GAME);
  }, [request]);

  usePageKeys((event) => {
    if (event.key === 'F2') toggleSetting('showState');
    else if (event.key === 'Escape' && !table.match.ending) setDialog('quit');
    else if (event.key === 'z' && (event.ctrlKey || event.metaKey)) session.undo();
    else return;
    event.preventDefault();
  });

  return (
    <div class="gomoku">
      <h1 class="visually-hidden">{text.title}</h1>
      <Status table={table} />
      <PlayArea session={session} />
      <div class="gomoku-side">
        <Actions open={setDialog} />
        <GamePanel game={table.match.game} />
        <SettingsPanel />
      </div>
      {OpenDialog && <OpenDialog session={session} close={() => setDialog(undefined)} />}
    </div>
  );
}

function Actions({ open }: { open: (dialog: DialogName) => void }): JSX.Element {
  const text = textOf(gomokuText);
  const hasEnded = session.table.match.ending !== undefined;
  const retry = (): void => {
    session.engineFailed.value = false;
  };
  return (
    <>
      {session.engineFailed.value && (
        <Notice message={text.engineFailed}>
          <Button onClick={retry}>{text.retry}</Button>
        </Notice>
      )}
      <div class="gomoku-actions">
        <Button disabled={!session.mayUndo} onClick={() => session.undo()}>
          <Icon name="undo" />
          {text.undo}
        </Button>
        {hasEnded ? (
          <Button primary onClick={() => session.start(setupOf(session.table))}>
            {text.playAgain}
          </Button>
        ) : (
          <Button onClick={() => open('quit')}>
            <Icon name="flag" />
            {text.quit}
          </Button>
        )}
        <Button onClick={() => open('newGame')}>
          <Icon name="plus" />
          {text.newGame}
        </Button>
      </div>
    </>
  );
}
