// A browser may clear a site's storage by itself, Safari after seven days without a visit, unless it has agreed not to.
import { computed, effect, signal, untracked } from '@preact/signals';
import * as v from 'valibot';
import { hasSavedWork, storedSettings } from './storage.ts';

export const { settings: persistence, changeSettings: changePersistence } = storedSettings({
  name: 'persistence',
  version: 1,
  schema: v.object({
    /** It is asked only once there is something to lose, since Firefox puts the question to the user. */
    wasAsked: v.optional(v.boolean(), false),
    isWarningDismissed: v.optional(v.boolean(), false),
  }),
});

/** Undefined until the browser has said. */
export const isPersistent = signal<boolean | undefined>(undefined);

/** A page sets this while a question from the browser would get in the player's way. */
export const isPlayerBusy = signal(false);

/** There is work that the browser has not agreed to keep, and the user has not dismissed the warning. */
export const isWarningDue = computed(
  () => persistence.value.wasAsked && isPersistent.value === false && !persistence.value.isWarningDismissed,
);

/** A page served over plain HTTP has no way to ask. */
async function learn(question: 'persist' | 'persisted'): Promise<void> {
  const answer = await navigator.storage?.[question]?.().catch(() => false);
  isPersistent.value ||= answer ?? false;
}

export function askToPersist(): Promise<void> {
  if (!persistence.value.wasAsked) changePersistence({ wasAsked: true });
  return learn('persist');
}

/** A browser that has refused may agree on a later visit, so each one that saves something asks again. */
export function watchPersistence(): void {
  void learn('persisted');
  let hasAsked = false;
  effect(() => {
    if (hasAsked || !hasSavedWork.value || isPlayerBusy.value) return;
    hasAsked = true;
    void untracked(askToPersist);
  });
}
