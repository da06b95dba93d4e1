import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { stored } from '../storage.ts';

/** A longer text was not typed, and would crowd the rest out of local storage. */
const LONGEST_STORED = 100_000;

export const storedDraft = stored({
  name: 'study.paste',
  version: 1,
  schema: v.string(),
  initial: '',
  isSetting: true,
});

/** The text in the Paste dialog. It stays until it has been read whole. */
export const pasteDraft = signal(storedDraft.value);
// A restored backup may bring one.
effect(() => {
  if (storedDraft.value && !pasteDraft.peek()) pasteDraft.value = storedDraft.value;
});

export function setPasteDraft(text: string): void {
  const short = text.length > LONGEST_STORED ? '' : text;
  pasteDraft.value = text;
  if (short !== storedDraft.value) storedDraft.set(short);
}
