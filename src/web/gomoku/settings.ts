import * as v from 'valibot';
import type { Notation } from '../../gomoku/rules/index.ts';
import { stored } from '../storage.ts';

export const NOTATION: Notation = 'standard';

const Settings = v.object({
  /** On touch, the first tap previews a stone and the second places it. */
  confirmTouch: v.optional(v.boolean(), true),
  showState: v.optional(v.boolean(), true),
});

export const settings = stored({
  name: 'gomoku.settings',
  version: 1,
  schema: Settings,
  initial: v.parse(Settings, {}),
});

export function toggleSetting(name: keyof typeof settings.value): void {
  settings.set({ ...settings.value, [name]: !settings.value[name] });
}
