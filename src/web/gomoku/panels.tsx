import type { JSX } from 'preact';
import type { Position } from '../../gomoku/rules/index.ts';
import { gomokuText } from '../../text/gomoku.ts';
import { textOf } from '../shell/preferences.ts';
import { muted, setMuted } from '../sound.ts';
import { Panel, Switch } from '../ui/controls.tsx';
import { settings, toggleSetting } from './settings.ts';
import { StoneMark } from './status.tsx';
import { nameOf } from './words.ts';

const MOVES_SHOWN = 6;

/** The rule in force, and the latest stones. */
export function GamePanel({ game }: { game: Position }): JSX.Element {
  const text = textOf(gomokuText);
  const moves = game.moves.map((point, index) => ({ point, number: index + 1 })).slice(-MOVES_SHOWN);
  return (
    <Panel title={`${text.rule} · ${text.rules[game.rule]}`} class="game-panel">
      <p class="muted">{text.ruleHints[game.rule]}</p>
      {moves.length > 0 && <h3 class="label">{text.lastMoves}</h3>}
      <ol aria-label={text.lastMoves}>
        {moves.map(({ point, number }) => (
          <li key={number}>
            <span class="muted">{number}</span> <StoneMark colour={number % 2 === 1 ? 'black' : 'white'} />
            {nameOf(point, game.size)}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function SettingsPanel(): JSX.Element {
  const text = textOf(gomokuText);
  const { showState, confirmTouch } = settings.value;
  return (
    <Panel title={text.settings} class="settings-panel">
      <div>
        <Switch label={text.sound} checked={!muted.value} onChange={(isOn) => setMuted(!isOn)} />
        <Switch
          label={[text.showState, ' ', <kbd key="key">F2</kbd>]}
          checked={showState}
          onChange={() => toggleSetting('showState')}
        />
        <Switch label={text.confirmTouch} checked={confirmTouch} onChange={() => toggleSetting('confirmTouch')} />
      </div>
    </Panel>
  );
}
