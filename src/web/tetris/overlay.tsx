import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../tetris/play/game.ts';
import type { Replay } from '../../tetris/play/replay.ts';
import { type Mode, TOP_LEVEL } from '../../tetris/play/terms.ts';
import { FALL_SECONDS } from '../../tetris/rules/constants.ts';
import { tetrisText } from '../../text/tetris.ts';
import { tetrisPageText } from '../../text/tetris-page.ts';
import { writeFigure } from '../../words/tetris.ts';
import { textOf } from '../shell/preferences.ts';
import { Button } from '../ui/controls.tsx';
import { COMMANDS, type Command, isPad } from './bindings.ts';
import { FumenDialog } from './fumen-dialog.tsx';
import { nameOfKey } from './key-names.ts';
import { bindings, changeSettings, settings } from './memory.ts';
import type { Player } from './player.ts';
import './overlay.css';

const NOT_IN_CLASSIC: readonly Command[] = ['hardDrop', 'anticlockwise', 'halfTurn', 'hold'];
const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

function Keys({ command, most }: { command: Command; most?: number }): JSX.Element {
  const keys = bindings()[command].filter((code) => !isPad(code));
  return (
    <span class="overlay-keys">
      {keys.slice(0, most).map((code) => (
        <kbd key={code}>{nameOfKey(code)}</kbd>
      ))}
    </span>
  );
}

export function Overlay({
  player,
  onWatch,
}: {
  player: Player;
  onWatch: (replay: Replay) => void;
}): JSX.Element | null {
  const [text, page] = [textOf(tetrisText), textOf(tetrisPageText)];
  const [fumenOf, setFumenOf] = useState<Game>();
  const phase = player.phase.value;
  const { game } = player.session;
  if (phase === 'playing') return null;
  if (phase === 'ready') return <Ready player={player} mode={game.terms.mode} />;
  const restart = (
    <Button primary={game.ending !== undefined} onClick={() => player.restart()}>
      {game.ending ? page.again : text.actions.restart} <Keys command="restart" most={1} />
    </Button>
  );
  const isSprinted = game.terms.mode === 'sprint' && game.ending === 'finished';
  return (
    <div class="overlay">
      <div role="status">
        <h2>{game.ending ? text.endings[game.ending] : text.paused}</h2>
        {game.ending && (isSprinted || game.terms.mode !== 'sprint') && (
          <p class="overlay-result">{writeFigure(isSprinted ? 'time' : 'score', game)}</p>
        )}
        {player.isNewBest.value && <p class="overlay-best">{text.newBest}</p>}
      </div>
      {!game.ending && (
        <Button primary onClick={() => player.proceed()}>
          {page.resume} <Keys command="pause" most={1} />
        </Button>
      )}
      {game.ending && restart}
      <Button onClick={() => onWatch(player.session.replay)}>{page.watch}</Button>
      <Button onClick={() => setFumenOf(game)}>{page.fumen}</Button>
      {!game.ending && restart}
      <SeedNote player={player} />
      {fumenOf && <FumenDialog game={fumenOf} close={() => setFumenOf(undefined)} />}
    </div>
  );
}

function SeedNote({ player }: { player: Player }): JSX.Element | null {
  const seed = player.seed.value;
  return seed === undefined ? null : <small>{textOf(tetrisPageText).seeded(seed)}</small>;
}

function Ready({ player, mode }: { player: Player; mode: Mode }): JSX.Element {
  const [text, page] = [textOf(tetrisText), textOf(tetrisPageText)];
  const isClassic = mode === 'classic';
  const option = mode === 'marathon' ? 'level' : isClassic ? 'speed' : undefined;
  const choices = isClassic
    ? FALL_SECONDS.map((seconds, speed) => [speed, page.seconds(seconds)] as const)
    : LEVELS.map((level) => [level, level] as const);
  return (
    <div class="overlay overlay-ready">
      <h2>{text.modes[mode]}</h2>
      <p>{text.goals[mode]}</p>
      {option && (
        <label class="overlay-option">
          {page.options[option]}
          <select
            class="select"
            value={settings.value[option]}
            onChange={(event) => {
              changeSettings({ [option]: Number(event.currentTarget.value) });
              player.takeSettings();
            }}
          >
            {choices.map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <dl class="overlay-help for-keys">
        {COMMANDS.filter((command) => !(isClassic && NOT_IN_CLASSIC.includes(command))).map((command) => (
          <div key={command}>
            <dt>{text.actions[command]}</dt>
            <dd>
              <Keys command={command} most={2} />
            </dd>
          </div>
        ))}
      </dl>
      <dl class="overlay-help for-touch">
        {page.gestures.slice(0, isClassic ? 3 : undefined).map(([gesture, effect]) => (
          <div key={gesture}>
            <dt>{gesture}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
      <Button primary onClick={() => player.proceed()}>
        {page.start}
      </Button>
      <small>{page.firstMove}</small>
      <SeedNote player={player} />
    </div>
  );
}
