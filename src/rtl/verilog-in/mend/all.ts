import type { Draft, Mend } from '../draft.ts';
import { checkSelects } from '../form.ts';
import { warnOfRaces } from '../races.ts';
import { orderArguments, widenArguments } from './arguments.ts';
import { mendArrays } from './arrays.ts';
import { bracketCasts, mendCasts } from './casts.ts';
import { markDrivers } from './drivers.ts';
import { mendFills } from './fills.ts';
import { mendInitials } from './initials.ts';
import { mendInstances, spellOutConnections } from './instances.ts';
import { mendJumps } from './jumps.ts';
import { spellOutLists } from './lists.ts';
import { mendLocals } from './locals.ts';
import { boundLoops, makeForLoops } from './loops.ts';
import { mendOperators } from './operators.ts';
import { openPackages } from './packages.ts';
import { mergePorts } from './ports.ts';
import { mendProcesses, shortenChains } from './processes.ts';
import { mendResets } from './resets.ts';
import { signEnums } from './signs.ts';
import { dropSimulationCode, refuseSimulationCode } from './simulation.ts';
import { mendTables } from './tables.ts';
import { mendWrites } from './writes.ts';

/** Each sees what those before it made. Tables come early, since they make the text short. */
const MENDS: readonly Mend[] = [
  dropSimulationCode,
  mendTables,
  refuseSimulationCode,
  openPackages,
  spellOutLists,
  mergePorts,
  mendInstances,
  spellOutConnections,
  orderArguments,
  checkSelects,
  warnOfRaces,
  mendProcesses,
  makeForLoops,
  mendLocals,
  boundLoops,
  mendJumps,
  bracketCasts,
  mendArrays,
  mendFills,
  mendWrites,
  mendOperators,
  mendInitials,
  widenArguments,
];

/** What these make is for Yosys alone, and `marked.ts` finishes the first two. */
const MARKINGS: readonly Mend[] = [markDrivers, mendResets, signEnums, mendCasts, shortenChains];

const after = (mends: readonly Mend[], first: Draft): Draft =>
  mends.reduce((draft, mend) => {
    mend(draft);
    return draft.edited();
  }, first);

export const mended = (draft: Draft): Draft => after(MENDS, draft);
export const marked = (draft: Draft): Draft => after(MARKINGS, draft);
