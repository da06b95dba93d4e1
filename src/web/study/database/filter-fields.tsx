import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Filter, isDate, RESULT_FILTERS } from '../../../gomoku/database/filter.ts';
import { RULES } from '../../../gomoku/rules/index.ts';
import { databaseText } from '../../../text/gomoku/database.ts';
import { gomokuText } from '../../../text/gomoku/game.ts';
import { nameOpening, OPENING_NUMBERS } from '../../../text/gomoku/opening-names.ts';
import { openingText } from '../../../text/gomoku/openings.ts';
import { language, textOf } from '../../shell/preferences.ts';
import { Button, Field, Select } from '../../ui/controls.tsx';
import { filter } from './client.ts';

const isOfPlayer = (result: Filter['result']): boolean => result === 'won' || result === 'lost';

function change(part: Filter): void {
  const next = { ...filter.value, ...part };
  const result = isOfPlayer(next.result) ? undefined : next.result;
  filter.value = next.player?.trim() ? next : { ...next, colour: undefined, result };
}

export function FilterFields(): JSX.Element {
  const [text, gomoku] = [textOf(databaseText).page, textOf(gomokuText)];
  const { player = '', event = '', ...others } = filter.value;
  const [clears, setClears] = useState(0);
  const hasPlayer = player.trim() !== '';
  const isOn = hasPlayer || event.trim() !== '' || Object.values(others).some(Boolean);
  const select = <Key extends keyof typeof others>(
    key: Key,
    label: string,
    options: readonly NonNullable<Filter[Key]>[],
    nameOf: (option: NonNullable<Filter[Key]>) => string | undefined,
  ): JSX.Element => (
    <Select<Filter[Key] | undefined>
      label={label}
      options={[undefined, ...options]}
      value={filter.value[key]}
      nameOf={(option) => (option && nameOf(option)) ?? text.any}
      onChange={(option) => change({ [key]: option })}
    />
  );
  const clear = (): void => {
    filter.value = {};
    setClears(clears + 1);
  };
  return (
    <details class="database-filter">
      <summary>{isOn ? text.filtered : text.filter}</summary>
      <div key={clears}>
        <Field label={text.player} value={player} onValue={(value) => change({ player: value })} />
        {select('colour', text.colour, hasPlayer ? ['black', 'white'] : [], (colour) => gomoku.colours[colour])}
        <Field label={text.event} value={event} onValue={(value) => change({ event: value })} />
        {select(
          'result',
          text.result,
          RESULT_FILTERS.filter((result) => hasPlayer || !isOfPlayer(result)),
          (result) => text.results[result],
        )}
        <DateField end="from" />
        <DateField end="to" />
        {select('rule', gomoku.rule, RULES, (rule) => gomoku.rules[rule])}
        {select('opening', textOf(openingText).opening, OPENING_NUMBERS, (opening) =>
          nameOpening(opening, language.value),
        )}
        <Button disabled={!isOn} onClick={clear}>
          {text.clearFilter}
        </Button>
      </div>
    </details>
  );
}

/** A date that is not whole does not filter. */
function DateField({ end }: { end: 'from' | 'to' }): JSX.Element {
  const text = textOf(databaseText);
  const [typed, setTyped] = useState(filter.value[end] ?? '');
  const date = typed.normalize('NFKC').trim();
  const onValue = (value: string): void => {
    const next = value.normalize('NFKC').trim();
    setTyped(value);
    change({ [end]: isDate(next) ? next : undefined });
  };
  const error = date === '' || isDate(date) ? undefined : text.badDate;
  return <Field label={text.page[end]} value={typed} placeholder="2024-05" error={error} onValue={onValue} />;
}
