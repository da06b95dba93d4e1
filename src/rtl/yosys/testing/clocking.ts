// The parts of a random module that make clocks and resets.
import { Expressions, sliceOf } from './expressions.ts';

const steadyOf = (draft) => new Expressions(draft, ({ isSteady }) => isSteady);

function addClock(draft, level, isSteady = true) {
  const isFalling = draft.d.chance(20);
  if (isFalling) draft.features.add('falling edge');
  draft.clocks.push({ edge: `${isFalling ? 'negedge' : 'posedge'} ${level}`, level, isSteady });
}

const steadyClock = (draft) => draft.d.pick(draft.clocks.filter(({ isSteady }) => isSteady)).level;

/** An asynchronous control: its edge, and the condition under which it is active. */
function control(draft, formula) {
  const isLow = draft.d.chance(40);
  const name = draft.level('control', `${isLow ? '!' : ''}(\`POWERED && ${formula})`);
  return { edge: `${isLow ? 'negedge' : 'posedge'} ${name}`, active: `${isLow ? '!' : ''}${name}` };
}

/** Mostly the reset button, and else a register that is seldom at some value. */
function resetCause(draft) {
  const { d } = draft;
  const signal = draft.some(({ isSteady, width }) => isSteady && width >= 3);
  if (d.chance(70)) return 'rst';
  draft.features.add('reset from a register');
  return `${sliceOf(signal, 0, Math.min(6, signal.width))} == ${1 + d.below(7)}`;
}

/**
 * A clocked block with no reset, a synchronous one or an asynchronous one. Call this before declaring its registers,
 * so that they cannot clock or reset themselves. It returns a function that takes the reset's statements and the others.
 */
export function blockOf(draft, edge = draft.clock()) {
  const style = draft.d.pick(['none', 'synchronous', 'asynchronous']);
  if (style === 'none') return (_, statements) => draft.clocked([edge], statements);
  const reset = style === 'asynchronous' ? control(draft, resetCause(draft)) : { active: 'rst' };
  const edges = reset.edge ? [edge, reset.edge] : [edge];
  return (resets, statements) =>
    draft.clocked(edges, () => `if (${reset.active}) begin ${resets} end else begin\n  ${statements()}\n  end`);
}

function oscillator(draft) {
  const { d, sources } = draft;
  const from = d.chance(25) ? d.pick(sources.filter((source) => !source.from?.from)) : sources[0];
  addOscillator(draft, from, 1 + d.below(7), 1 + d.below(7));
}

/** It takes so long to come back in step that it is no divider. */
export function pixelClock(draft) {
  const { d, sources } = draft;
  addOscillator(draft, sources[0], d.pick([4, 5, 7, 12, 20, 21, 35]), d.pick([17, 19, 23]));
}

function addOscillator(draft, from, multiply, divide) {
  const { d, sources } = draft;
  const phase = d.chance(50) ? 0 : 45_000 * (d.below(12) - 4);
  const { name } = draft.declare('wire', 'pll', 1);
  const parameters = `.MULTIPLY(${multiply}), .DIVIDE(${divide}), .PHASE(${phase})`;
  draft.body.push(`stonefall_oscillator #(${parameters}) ${name}_source(.in(${from.name}), .out(${name}));`);
  sources.push({ name, from, multiply, divide, phase });
  addClock(draft, name);
  // A clock that clocks nothing is not run, and then a clock of the run would be another's.
  const beat = draft.register('beat', 3);
  draft.clocked([draft.clocks.at(-1).edge], () => `${beat.name} <= ${beat.name} + 1;`);
}

function toggleDivider(draft) {
  const { d } = draft;
  const block = blockOf(draft);
  const half = d.pick([1, 2, 2, 2, 3, 4, 5, 11, 40]);
  const count = draft.register('count', d.pick([6, 8, 32]), { initial: 0 }).name;
  const slow = draft.register('slow', 1).name;
  const isLast = `${count} ${d.pick(['==', '>='])} ${half - 1}`;
  block(`${count} <= 0; ${slow} <= 0;`, () =>
    half === 1
      ? `${slow} <= ~${slow};`
      : `if (${isLast}) begin ${count} <= 0; ${slow} <= ~${slow}; end else ${count} <= ${count} + 1;`,
  );
  addClock(draft, slow);
}

function counterDivider(draft) {
  const { d } = draft;
  const block = blockOf(draft);
  const count = draft.register('divider', d.pick([2, 3, 8, 20, 26, 32, 40]));
  block(`${count.name} <= 0;`, () => `${count.name} <= ${count.name} + 1'b1;`);
  const bits = d.times(1, 2, (at) => Math.min(count.width - 1, at === 0 ? d.below(2) : d.below(8)));
  for (const bit of bits.reverse()) addClock(draft, `${count.name}[${bit}]`);
  if (count.width <= 32) draft.forcible.push({ ...count, values: [2 ** count.width - 1, d.value(count.width)] });
}

function ripple(draft) {
  for (let stages = 2 + draft.d.below(4); stages > 0; stages--) {
    const block = blockOf(draft, draft.clocks.at(-1).edge);
    const { name } = draft.register('ripple', 1);
    block(`${name} <= 0;`, () => `${name} <= !${name};`);
    addClock(draft, name);
  }
}

function gated(draft) {
  const gate = steadyOf(draft).bit();
  addClock(draft, draft.level('gated', `${steadyClock(draft)} ${draft.d.pick(['&', '&', '|', '^'])} ${gate}`), false);
}

/** The latch is open only while the clock is low. */
function gatedByLatch(draft) {
  const [clock, open] = [steadyClock(draft), draft.declare('reg', 'open', 1, { initial: 0 })];
  draft.body.push(`\`COMB if (!${clock}) ${open.name} = ${steadyOf(draft).bit()};`);
  addClock(draft, draft.level('gated', `${clock} & ${draft.offer(open).name}`), false);
}

function muxed(draft) {
  const formula = `${steadyOf(draft).bit()} ? ${steadyClock(draft)} : ${steadyClock(draft)}`;
  addClock(draft, draft.level('muxed', formula), false);
}

function decoded(draft) {
  addClock(draft, draft.level('decoded', `${steadyOf(draft).slice(3)} == 1`), false);
}

function inputClock(draft) {
  addClock(draft, draft.input(draft.name('button'), 1).name);
}

function selfReset(draft) {
  const edge = draft.clock();
  const { name } = draft.register('decade', 5, { initial: 0 });
  const reset = control(draft, `${name} == ${2 + draft.d.below(20)}`);
  draft.clocked([edge, reset.edge], () => `if (${reset.active}) ${name} <= 0; else ${name} <= ${name} + 1;`);
  addClock(draft, `${name}[${draft.d.below(3)}]`);
}

function asynchronousLoad(draft) {
  const [edge, load] = [draft.clock(), control(draft, resetCause(draft))];
  const { name } = draft.register('loaded', draft.width());
  const e = new Expressions(draft);
  draft.clocked([edge, load.edge], () => `if (${load.active}) ${name} <= ${e.any(1)}; else ${name} <= ${e.any()};`);
}

/** The two are never active together. If they were, a chip would act when the first ends, and Verilog would not. */
function setAndReset(draft) {
  const [edge, cause] = [draft.clock(), resetCause(draft)];
  const [reset, set] = [control(draft, cause), control(draft, `!(${cause}) && ${steadyOf(draft).slice(4)} == 1`)];
  const { name, width } = draft.register('flag', draft.width());
  const forced = [reset, set].map(({ active }) => `if (${active}) ${name} <= ${draft.constant(width)}; else`);
  draft.clocked([edge, reset.edge, set.edge], () => `${forced.join(' ')} ${name} <= ${new Expressions(draft).any()};`);
}

/** One that reads itself would keep a glitch of its data, so its data are steady. */
function latch(draft) {
  const { d } = draft;
  const [steady, width] = [steadyOf(draft), draft.width()];
  const held = draft.declare('reg', 'held', width, { initial: draft.constant(width) });
  const enable = d.chance(40) ? `${d.pick(['', '!'])}${steadyClock(draft)}` : `${steady.slice(3)} == 1`;
  const data = d.chance(20) ? `${held.name} & ${steady.slice()} | ${steady.slice()}` : new Expressions(draft).any();
  draft.body.push(`\`COMB if (${enable}) ${held.name} = ${data};`);
  draft.offer(held);
}

function clockAsData(draft) {
  const [edge, level] = [draft.clock(), steadyClock(draft)];
  const { name } = draft.register('sampled', 4);
  draft.clocked([edge], () => `${name} <= {${name}[2:0], ${level}};`);
}

export const DIVIDERS = { toggleDivider, counterDivider, oscillator };
export const CLOCKING = { ...DIVIDERS, ripple, gated, gatedByLatch, muxed, decoded, inputClock, selfReset };
export const ASYNCHRONOUS = { asynchronousLoad, setAndReset, latch, clockAsData };
