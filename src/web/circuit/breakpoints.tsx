import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { LANDMARKS, type Landmark } from '../../tetris/lab/landmarks.ts';
import { MAX_BREAKPOINTS } from '../../tetris/lab/limits.ts';
import { findSignals, SIGNALS, type SignalInfo, writeValue } from '../../tetris/lab/signals.ts';
import { isSameTrigger, type Trigger } from '../../tetris/lab/triggers.ts';
import { parseValue } from '../../tetris/rig/values.ts';
import { labText } from '../../text/lab.ts';
import { textOf } from '../shell/preferences.ts';
import { Button, Field, Form, Switch } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import type { Bench } from './bench.ts';

const SUGGESTED = 4;
/** The clock changes within every clock, so it cannot be stopped on. */
const BREAKABLE = [...SIGNALS.values()].filter(({ source }) => source);

const has = (triggers: readonly Trigger[], trigger: Trigger): boolean =>
  triggers.some((other) => isSameTrigger(other, trigger));

export function describeTrigger({ path, when }: Trigger): string {
  const text = textOf(labText).breakpoints;
  const signal = SIGNALS.get(path) as SignalInfo;
  if (typeof when === 'string') return text[when](path);
  return text.becomes(path, writeValue(signal, when, signal.labels ? 'name' : 'decimal'));
}

export function Breakpoints({ bench }: { bench: Bench }): JSX.Element {
  const text = textOf(labText).breakpoints;
  const set = bench.breakpoints.value;
  const switchAll = (triggers: readonly Trigger[], isOn: boolean): void =>
    bench.setBreakpoints([...set.filter((other) => !has(triggers, other)), ...(isOn ? triggers : [])]);
  return (
    <>
      <div>
        {(Object.keys(LANDMARKS) as Landmark[]).map((name) => (
          <Switch
            key={name}
            label={text.landmarks[name]}
            checked={LANDMARKS[name].every((trigger) => has(set, trigger))}
            onChange={(isOn) => switchAll(LANDMARKS[name], isOn)}
          />
        ))}
      </div>
      <NewBreakpoint
        isFull={set.filter((trigger) => !has(Object.values(LANDMARKS).flat(), trigger)).length >= MAX_BREAKPOINTS}
        onAdd={(trigger) => switchAll([trigger], true)}
      />
      <ul class="breakpoints">
        {set.map((trigger) => (
          <li key={`${trigger.path} ${trigger.when}`}>
            <span>{describeTrigger(trigger)}</span>
            <button
              type="button"
              class="icon-button"
              aria-label={text.remove(describeTrigger(trigger))}
              onClick={() => switchAll([trigger], false)}
            >
              <Icon name="cross" />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function NewBreakpoint({ isFull, onAdd }: { isFull: boolean; onAdd: (trigger: Trigger) => void }): JSX.Element {
  const text = textOf(labText).breakpoints;
  const id = useId();
  const [name, setName] = useState('');
  const [value, setValue] = useState('');
  const [errors, setErrors] = useState<{ name?: string; value?: string }>({});
  const found = findSignals(name);

  const add = (): void => {
    const [signal] = found;
    if (isFull) setErrors({ name: text.full(MAX_BREAKPOINTS) });
    else if (!signal) setErrors({ name: name.trim() ? text.noSuchSignal(name.trim()) : text.noName });
    else if (found.length > 1) setErrors({ name: text.ambiguous(found.slice(0, SUGGESTED).map(({ path }) => path)) });
    else if (!signal.source) setErrors({ name: text.notTheClock });
    else {
      const when = value.trim() === '' ? 'changes' : parseValue(signal, value);
      setErrors(
        when === undefined
          ? {
              value: text.badValue(
                signal.isBcd ? 10 ** (signal.width / 4) - 1 : 2 ** signal.width - 1,
                signal.labels?.at(-1)?.name,
              ),
            }
          : {},
      );
      if (when === undefined) return;
      onAdd({ path: signal.path, when });
      setName('');
      setValue('');
    }
  };
  return (
    <Form class="new-breakpoint" onSubmit={add}>
      <Field
        label={text.signal}
        value={name}
        error={errors.name}
        onValue={setName}
        list={id}
        placeholder="core.datapath.m"
        autocapitalize="off"
      />
      <Field
        label={text.value}
        value={value}
        error={errors.value}
        onValue={setValue}
        list={`${id}-values`}
        placeholder={text.anyChange}
        autocapitalize="off"
      />
      <Button type="submit">{text.add}</Button>
      {found.length === 1 && found[0].about && <p class="lab-note">{`${found[0].path}: ${found[0].about}`}</p>}
      <datalist id={id}>
        {BREAKABLE.map(({ path }) => (
          <option key={path} value={path} />
        ))}
      </datalist>
      <datalist id={`${id}-values`}>
        {found[0]?.labels?.map((label) => (
          <option key={label.name} value={label.name} />
        ))}
      </datalist>
    </Form>
  );
}
