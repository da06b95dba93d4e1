// The settings as menu items.

import { openingsFor } from '../../gomoku/match/index.ts';
import { NOTATIONS, RULES } from '../../gomoku/rules/index.ts';
import { gomokuText } from '../../text/gomoku/game.ts';
import { openingText } from '../../text/gomoku/openings.ts';
import { terminalText } from '../../text/gomoku/terminal.ts';
import type { Language } from '../../text/language.ts';
import type { MenuItem } from './frontend.ts';
import type { Settings, SettingValues } from './settings.ts';
import { type ColourName, NAMED_COLOURS, STONE_SETS, THEME_NAMES } from './themes.ts';

const CLOCKS = [undefined, '1+2', '3+2', '5+3', '10+5', '30+20'];

export interface Option extends Omit<MenuItem, 'key'> {
  change(step: number): void;
}

type OptionName = Exclude<keyof SettingValues, 'colour' | 'level' | 'name'>;

export function optionsOf(settings: Settings, language: Language): Record<OptionName, Option> {
  const [text, gomoku, { names, about }] = [terminalText[language], gomokuText[language], openingText[language]];
  const now: SettingValues = { ...settings.value, ...settings.theme };
  const option = <Name extends OptionName>(
    name: Name,
    values: readonly SettingValues[Name][],
    value: string,
    detail?: string,
  ): Option => ({
    label: text.options[name],
    value,
    detail,
    change: (step) => settings.remember({ [name]: values.at((values.indexOf(now[name]) + step) % values.length) }),
  });
  const colour = (name: 'background' | 'board'): Option => {
    const value = settings.theme[name];
    const label = text.colourNames[value as ColourName] ?? value;
    return option(name, Object.keys(NAMED_COLOURS), label, text.anyValue(name));
  };
  const rule = option('rule', RULES, gomoku.rules[now.rule], gomoku.ruleHints[now.rule]);
  const onOff = (isOn: boolean): string => (isOn ? text.on : text.off);
  return {
    theme: option('theme', THEME_NAMES, text.themes[now.theme], text.themeHint),
    background: colour('background'),
    board: colour('board'),
    stones: option('stones', STONE_SETS, settings.theme.stones, text.anyValue('stones')),
    coords: option('coords', NOTATIONS, text.notations[now.coords], text.notationHints[now.coords]),
    mute: option('mute', [false, true], onOff(!now.mute)),
    showState: option('showState', [true, false], onOff(now.showState), text.stateHint),
    rule: {
      ...rule,
      change(step) {
        rule.change(step);
        const suits = openingsFor(settings.value.rule);
        for (const name of ['opening', 'localOpening'] as const)
          if (!suits.includes(now[name])) settings.remember({ [name]: 'free' });
      },
    },
    opening: option('opening', openingsFor(now.rule), names[now.opening], text.forHosted(about[now.opening])),
    localOpening: option('localOpening', openingsFor(now.rule), names[now.localOpening], about[now.localOpening]),
    clock: option('clock', CLOCKS, now.clock ?? text.off, text.clockHint),
  };
}
