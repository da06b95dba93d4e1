import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Handling, MOST_HANDLING, USUAL_HANDLING } from '../../tetris/play/terms.ts';
import { shellText } from '../../text/shell.ts';
import { tetrisPageText } from '../../text/tetris-page.ts';
import { textOf } from '../shell/preferences.ts';
import { muted, setMuted } from '../sound.ts';
import { Button, Switch } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { KeyTable } from './key-table.tsx';
import { changeSettings, settings } from './memory.ts';
import type { Player } from './player.ts';
import './settings.css';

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
  const value = settings.value.handling[name];
  // Leaving one field can change it in the same instant as the next is moved, so the rest is read afresh.
  const change = (to: number): void => changeSettings({ handling: { ...settings.value.handling, [name]: to } });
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
          onChange={({ currentTarget: field }) => field.reportValidity() && change(field.valueAsNumber)}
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
        onInput={({ currentTarget: { valueAsNumber } }) => change(isFactor ? valueAsNumber % most : valueAsNumber)}
      />
    </div>
  );
}
