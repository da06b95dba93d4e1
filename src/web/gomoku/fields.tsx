// The terms of a game, as parts of a form.
import type { JSX } from 'preact';
import { LEVELS, type Level } from '../../gomoku/engine/index.ts';
import { type OpeningName, openingsFor } from '../../gomoku/match/index.ts';
import type { Colour, Rule } from '../../gomoku/rules/index.ts';
import { gomokuText } from '../../text/gomoku/game.ts';
import { openingText } from '../../text/gomoku/openings.ts';
import { textOf } from '../shell/preferences.ts';
import { Choice } from '../ui/controls.tsx';
import { StoneMark } from './status.tsx';

interface FieldProps<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function ColourField(props: FieldProps<Colour>): JSX.Element {
  const text = textOf(gomokuText);
  return (
    <Choice<Colour>
      label={text.yourColour}
      options={['black', 'white']}
      nameOf={(colour) => [<StoneMark key={colour} colour={colour} />, text.colours[colour]]}
      {...props}
    />
  );
}

export function LevelField(props: FieldProps<Level>): JSX.Element {
  const text = textOf(gomokuText);
  return <Choice label={text.level} options={LEVELS} nameOf={String} hint={text.levels[props.value - 1]} {...props} />;
}

export function OpeningField({ rule, ...props }: FieldProps<OpeningName> & { rule: Rule; hint: string }): JSX.Element {
  const text = textOf(openingText);
  return (
    <div class="opening-field">
      <Choice label={text.opening} options={openingsFor(rule)} nameOf={(opening) => text.names[opening]} {...props} />
    </div>
  );
}
