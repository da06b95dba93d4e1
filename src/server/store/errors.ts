type StoreFault = 'damaged' | 'newer' | 'in-use' | 'disk-full' | 'unwritable';

export class StoreError extends Error {
  constructor(
    readonly fault: StoreFault,
    readonly path: string,
    cause?: unknown,
  ) {
    super(cause instanceof Error ? cause.message : fault, { cause });
  }
}

/** Turns whatever the work throws into a `StoreError` about this file. */
export function guard<Value>(path: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof StoreError ? error : new StoreError(faultOf(error), path, error);
  }
}

export function faultOf(error: unknown): StoreFault {
  const { code = '', message = '' } = error as NodeJS.ErrnoException;
  if (/NOTADB|CORRUPT/.test(code) || /no such (table|column)/.test(message)) return 'damaged';
  if (/BUSY|LOCKED/.test(code)) return 'in-use';
  return /FULL|ENOSPC|EDQUOT/.test(code) ? 'disk-full' : 'unwritable';
}
