import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Handling, MOST_HANDLING, USUAL_HANDLING } from '../../tetris/play/terms.ts';
import { shellText } from '../../text/shell.ts';
import { tetrisText } from '../../text/tetris.ts';
import { tetrisPageText } from '../../text/tetris-page.ts';
import { textOf } from '../shell/preferences.ts';
import { muted, setMuted } from '../sound.ts';
import { Button, Switch } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { COMMANDS, type Command, isPad, rebound } from './bindings.ts';
import { learnKey, nameOfKey } from './key-names.ts';
import { bindings, changeSettings, settings } from './memory.ts';
import { watchPads } from './pad.ts';
import type { Player } from './player.ts';
import './settings.css';

const PAD_POLL_MS = 30;
/** The browser's own, so they can do nothing here. */
const RESERVED = /^(Control|Alt|Meta|OS|Tab$|Unidentified$|$)/;

export function SettingsDialog({ player, close }: { player: Player; close: () => void }): JSX.Element {
  const text = textOf(tetrisPageText);
  const { hasPatterns, showsGhost, handling } = settings.value;
  useLayoutEffect(() => player.takeSettings(), [handling]);
  const actions = (
    <>
      <Button onClick={() => changeSettings({ handling: USUAL_HANDLING, bindings: {} })}>{text.defaults}</Button>
      <Button primary autofocus onClick={close}>
        {textOf(shellText).close}
      </Button>
    </>
  );
  return (
    <Dialog title={text.settings} onCancel={close} onSubmit={close} actions={actions}>
      <div class="handling">
        <HandlingField name="das" />
        <HandlingField name="arr" />
        <HandlingField name="softDrop" />
        {player.phase.value === 'paused' && <p class="muted">{text.fromNextGame}</p>}
      </div>
      <div>
        <Switch label={text.sound} checked={!muted.value} onChange={(isOn) => setMuted(!isOn)} />
        <Switch label={text.ghost} checked={showsGhost} onChange={(isOn) => changeSettings({ showsGhost: isOn })} />
        <Switch
          label={text.patterns}
          checked={hasPatterns}
          onChange={(isOn) => changeSettings({ hasPatterns: isOn })}
        />
      </div>
      <KeyTable />
    </Dialog>
  );
}

function HandlingField({ name }: { name: keyof Handling }): JSX.Element {
  const text = textOf(tetrisPageText);
  const { handling } = settings.value;
  const value = handling[name];
  // Instant is the fastest soft drop, so it is the slider's far end, though it is kept as 0.
  const isFactor = name === 'softDrop';
  const most = MOST_HANDLING[name] + Number(isFactor);
  const shown = value === 0 && name !== 'das' ? text.instant : isFactor ? `${value}×` : `${value} ms`;
  return (
    <div>
      <span>
        {text.handling[name][0]} <small class="muted">{text.handling[name][1]}</small>
      </span>
      <b>
        <input
          class="select"
          type="number"
          aria-label={text.exactly(text.handling[name][0])}
          required
          min={0}
          max={MOST_HANDLING[name]}
          value={value}
          onChange={({ currentTarget: field }) =>
            field.reportValidity() && changeSettings({ handling: { ...handling, [name]: field.valueAsNumber } })
          }
        />
        {shown.replace(/^\d+ ?/, '')}
      </b>
      <input
        type="range"
        aria-label={text.handling[name][0]}
        min={Number(isFactor)}
        max={most}
        value={isFactor ? value || most : value}
        aria-valuetext={shown}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          changeSettings({ handling: { ...handling, [name]: isFactor ? valueAsNumber % most : valueAsNumber } })
        }
      />
    </div>
  );
}

function KeyTable(): JSX.Element {
  const [text, { actions }] = [textOf(tetrisPageText), textOf(tetrisText)];
  const [awaited, setAwaited] = useState<Command>();
  const bind = (code: string, command: Command | undefined): void => {
    changeSettings({ bindings: rebound(bindings(), code, command) as Record<Command, string[]> });
    setAwaited(undefined);
  };

  useLayoutEffect(() => {
    if (!awaited) return;
    const onKey = (event: KeyboardEvent): void => {
      if (event.code === 'Tab') setAwaited(undefined);
      if (RESERVED.test(event.code) || event.repeat) return;
      event.preventDefault();
      learnKey(event);
      if (event.code === 'Escape' && awaited !== 'pause') setAwaited(undefined);
      else bind(event.code, awaited);
    };
    addEventListener('keydown', onKey, { capture: true });
    const stopPads = watchPads(
      (code, isDown) => isDown && bind(code, awaited),
      () => PAD_POLL_MS,
    );
    return () => {
      removeEventListener('keydown', onKey, { capture: true });
      stopPads();
    };
  }, [awaited]);

  return (
    <fieldset class="key-table">
      <legend class="label">{text.keys}</legend>
      {COMMANDS.map((command) => (
        <div key={command}>
          <span>
            {actions[command]} {bindings()[command].every(isPad) && <b>{text.noKey}</b>}
          </span>
          {bindings()[command].map((code) => (
            <button
              key={code}
              type="button"
              data-pad={isPad(code)}
              title={text.unbind(nameOfKey(code), isPad(code))}
              onClick={() => bind(code, undefined)}
            >
              {nameOfKey(code)}
              <Icon name="cross" />
            </button>
          ))}
          <button
            type="button"
            aria-label={text.bind(actions[command])}
            aria-pressed={awaited === command}
            onClick={() => setAwaited(awaited === command ? undefined : command)}
          >
            {awaited === command ? text.pressNow : <Icon name="plus" />}
          </button>
        </div>
      ))}
    </fieldset>
  );
}
