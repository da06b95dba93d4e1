type Bindings<Control extends string> = Readonly<Record<Control, readonly string[]>>;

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
