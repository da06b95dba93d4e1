// What a user has set up on the lab's instruments, which outlasts the page. The run itself does not.
import type { ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { storedSettings } from '../storage.ts';

const Trigger = v.object({ path: v.string(), when: v.union([v.picklist(['changes', 'rises']), v.number()]) });
const Radix = v.picklist(['name', 'hex', 'decimal', 'binary']);

const Setup = v.object({
  breakpoints: v.optional(v.pipe(v.array(Trigger), v.readonly()), []),
  lanes: v.optional(v.pipe(v.array(v.string()), v.readonly()), []),
  radixes: v.optional(v.record(v.string(), v.optional(Radix)), {}),
});
type Setup = v.InferOutput<typeof Setup>;

const { settings, changeSettings } = storedSettings<Setup>({ name: 'lab', version: 1, schema: Setup });
export const labSetup = settings;

/** Stores each later value of a signal. */
export function keep<Key extends keyof Setup>(key: Key, signal: ReadonlySignal<Setup[Key]>): void {
  const first = signal.peek();
  signal.subscribe((value) => {
    if (value !== first) changeSettings({ [key]: value });
  });
}
