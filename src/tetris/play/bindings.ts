import * as v from 'valibot';

type Bindings<Control extends string> = Readonly<Record<Control, readonly string[]>>;

/** One control's stored keys. With no good entry the list is at fault whole, since an empty one unbinds the control. */
export const KeysSchema = v.pipe(
  v.array(v.unknown()),
  v.check((keys) => keys.length === 0 || keys.some((key) => typeof key === 'string')),
  v.array(v.string()),
);

/** A control that the player has not set gets those of its usual keys that are free. */
export function withUsualBindings<Control extends string>(
  usual: Bindings<Control>,
  chosen: Partial<Bindings<Control>>,
): Bindings<Control> {
  const taken = Object.values(chosen).flat();
  const free = Object.entries<readonly string[]>(usual).map(([control, keys]) => [
    control,
    keys.filter((key) => !taken.includes(key)),
  ]);
  return { ...Object.fromEntries(free), ...chosen };
}
