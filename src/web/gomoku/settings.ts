import * as v from 'valibot';
import { NOTATIONS } from '../../gomoku/rules/index.ts';
import { stored } from '../storage.ts';

export const LOOKS = ['wood', 'retro'] as const;
export type Look = (typeof LOOKS)[number];

const Settings = v.object({
  /** On touch, the first tap previews a stone and the second places it. */
  confirmTouch: v.optional(v.boolean(), true),
  showState: v.optional(v.boolean(), true),
  look: v.optional(v.picklist(LOOKS), 'wood'),
  notation: v.optional(v.picklist(NOTATIONS), 'standard'),
});

export const settings = stored({
  name: 'gomoku.settings',
  version: 1,
  schema: Settings,
  initial: v.parse(Settings, {}),
});

export function changeSettings(part: Partial<typeof settings.value>): void {
  settings.update((present) => ({ ...present, ...part }));
}

export function toggleSetting(name: 'confirmTouch' | 'showState'): void {
  changeSettings({ [name]: !settings.value[name] });
}
