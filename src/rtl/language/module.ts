import { Builder } from './builder.ts';
import { checkModule } from './check.ts';
import { checkName, type NameOf, type Ports } from './declarations.ts';
import type { Definition } from './instance.ts';
import type { Signal } from './signal.ts';

export type Signals<P extends Ports> = { readonly [K in keyof P]: Signal<NameOf<P[K]>> };

/** Builds and checks a module. `ports` also holds its parameters; `about` heads its Verilog. */
export function defineModule<P extends Ports>(
  name: string,
  about: string,
  ports: P,
  describe: (m: Builder, io: Signals<P>) => void,
): Definition<P> {
  checkName(name);
  const builder = new Builder();
  const io = Object.entries(ports).map(([port, declaration]) => [port, builder.add(port, declaration)]);
  describe(builder, Object.fromEntries(io));
  const module = builder.finish(name, about);
  checkModule(module);
  return { ...module, ports };
}

/** A vendor's primitive, such as a PLL. Synthesis gets only its instances; `standIn` is what simulators run. */
export function definePrimitive<P extends Ports>(
  name: string,
  about: string,
  ports: P,
  standIn: (m: Builder, io: Signals<P>) => void,
): Definition<P> {
  return { ...defineModule(name, about, ports, standIn), isPrimitive: true };
}
