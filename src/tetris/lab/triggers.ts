/** A signal changes, leaves zero, or takes a value. */
export interface Trigger {
  readonly path: string;
  readonly when: 'changes' | 'rises' | number;
}

export const STATE_PATH = 'core.control.state';

export const isSameTrigger = (a: Trigger, b: Trigger): boolean => a.path === b.path && a.when === b.when;
