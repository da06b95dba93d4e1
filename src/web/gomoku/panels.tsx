import type { JSX } from 'preact';
import { storyOf } from '../../gomoku/match/index.ts';
import { centreOf, DEFAULT_SIZE, makePoint, NOTATIONS, PASS, type Point } from '../../gomoku/rules/index.ts';
import type { SessionState } from '../../gomoku/session/index.ts';
import { describeOpening } from '../../text/gomoku/describe-opening.ts';
import { gomokuText } from '../../text/gomoku/game.ts';
import { language, textOf } from '../shell/preferences.ts';
import { muted, setMuted } from '../sound.ts';
import { Choice, Panel, Switch } from '../ui/controls.tsx';
import { changeSettings, LOOKS, settings, toggleSetting } from './settings.ts';
import { StoneMark } from './status.tsx';

const MOVES_SHOWN = 6;

/** The rule in force, the opening, and the latest stones. */
export function GamePanel({ state: { match, shown: game, notation } }: { state: SessionState }): JSX.Element {
  const text = textOf(gomokuText);
  const moves = game.moves.map((point, index) => ({ point, number: index + 1 })).slice(-MOVES_SHOWN);
  const nameOf = (point: Point): string => (point === PASS ? text.pass : makePoint(point, game.size, notation));
  const opening = describeOpening(storyOf(match.opening, match.game), nameOf, language.value).join(' · ');
  return (
    <Panel title={`${text.rule} · ${text.rules[game.rule]}`} class="game-panel">
      <p class="muted">{text.ruleHints[game.rule]}</p>
      {opening && <p class="game-opening">{opening}</p>}
      {moves.length > 0 && <h3 class="label">{text.lastMoves}</h3>}
      <ol aria-label={text.lastMoves}>
        {moves.map(({ point, number }) => (
          <li key={number}>
            <span class="muted">{number}</span> <StoneMark colour={number % 2 === 1 ? 'black' : 'white'} />
            {nameOf(point)}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function LabPanel(): JSX.Element {
  const text = textOf(gomokuText).lab;
  return (
    <Panel title={text.title} class="lab-panel">
      <p class="muted">
        {text.pitch} <a href="#/pc?gomoku">{text.open}</a>
      </p>
    </Panel>
  );
}

export function SettingsPanel({ isOnline }: { isOnline?: boolean }): JSX.Element {
  const text = textOf(gomokuText);
  const { showState, confirmTouch, look, notation } = settings.value;
  return (
    <Panel title={text.settings} class="settings-panel">
      <Choice
        label={text.look}
        options={LOOKS}
        value={look}
        nameOf={(option) => text.looks[option]}
        onChange={(option) => changeSettings({ look: option })}
      />
      {isOnline ? (
        <p class="muted">{text.hostsNotation}</p>
      ) : (
        <Choice
          label={text.notation}
          options={NOTATIONS}
          value={notation}
          nameOf={(option) =>
            `${text.notations[option]} ${makePoint(centreOf(DEFAULT_SIZE), DEFAULT_SIZE, option).toUpperCase()}`
          }
          onChange={(option) => changeSettings({ notation: option })}
        />
      )}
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
