import { computed, effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Catalog, type Language, languageOf } from '../../text/language.ts';
import { storedSettings } from '../storage.ts';

const Preferences = v.object({
  language: v.optional(v.picklist(['en', 'zh'])),
  theme: v.optional(v.picklist(['light', 'dark'])),
});

/** What is not set follows the system. */
export const { settings: preferences, changeSettings: changePreferences } = storedSettings({
  name: 'preferences',
  version: 1,
  schema: Preferences,
});

const darkScheme = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(darkScheme.matches);
const systemTheme = computed(() => (systemIsDark.value ? 'dark' : 'light'));

export const language = computed<Language>(() => preferences.value.language ?? languageOf(navigator.language));
export const theme = computed(() => preferences.value.theme ?? systemTheme.value);

/** An area's strings in the reader's language. A component that calls this is redrawn when the language changes. */
export function textOf<Strings>(catalog: Catalog<Strings>): Strings {
  return catalog[language.value];
}

export function switchLanguage(): void {
  changePreferences({ language: language.value === 'en' ? 'zh' : 'en' });
}

/** Switching back to the system's theme goes back to following it. */
export function switchTheme(): void {
  const next = theme.value === 'dark' ? 'light' : 'dark';
  changePreferences({ theme: next === systemTheme.value ? undefined : next });
}

/** Keeps the document in step for as long as the page lives. */
export function applyPreferences(): void {
  darkScheme.addEventListener('change', (event) => {
    systemIsDark.value = event.matches;
  });
  effect(() => {
    document.documentElement.lang = language.value === 'zh' ? 'zh-Hans' : 'en';
    document.documentElement.dataset.theme = theme.value;
  });
}
