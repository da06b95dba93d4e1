// The parts of a random module that count and wait, as a game's do. The simulator's shortcuts are made for these.
import { blockOf } from './clocking.ts';
import { Expressions, sliceOf } from './expressions.ts';

const slowOf = (draft) => new Expressions(draft, ({ isSlow }) => isSlow);

function addPulse(draft, condition) {
  draft.pulses.push(draft.d.chance(50) ? condition : draft.wire('pulse', 1, condition, { isSlow: true }).name);
}

/** It counts up or down to a limit, and starts again or stays there. */
function timer(draft) {
  const { d } = draft;
  const block = blockOf(draft);
  const width = d.pick([10, 16, 20, 27, 32]);
  const limit = d.pick([30 + d.below(70), 100 + d.below(400), 2 ** width - 1 - d.below(3)]);
  const isDown = d.chance(35);
  const [start, end] = isDown ? [limit, 0] : [0, limit];
  const count = draft.register('timer', width, { initial: `${width}'d${start}`, isSigned: d.chance(10) });
  const { name } = count;
  const bound = d.chance(25) ? `${slowOf(draft).slice(6)} + 20` : `${width}'d${end}`;
  const isOver = `${name} ${d.pick(['==', isDown ? '<=' : '>=', isDown ? '==' : '>'])} ${bound}`;
  const step = `${name} <= ${name} ${isDown ? '-' : '+'} ${d.pick([1, 1, 1, "1'b1", 2, 3])};`;
  const again = `${name} <= ${width}'d${start};`;
  const key = slowOf(draft).bit();
  const forms = [
    `if (${isOver}) ${again} else ${step}`,
    `${step} if (${isOver}) ${again}`,
    `if (${key}) ${again} else if (!(${isOver})) ${step}`,
    `if (${d.pick([key, ...draft.pulses])} || rst) ${again} else if (${isOver}) ${name} <= ${d.below(30)}; else ${step}`,
    `if (${key}) begin if (${isOver}) ${again} else ${step} end`,
  ];
  block(again, () => d.pick(forms));
  addPulse(draft, `(${isOver})`);
  if (d.chance(40)) draft.wire('early', 1, `${name} ${d.pick(['<', '>'])} ${d.below(limit)}`, { isSlow: true });
  draft.forcible.push({ ...count, values: [end, start, d.value(width)] });
}

/** It runs freely, and only its high bits matter, or a moment in each turn of its low ones. */
function longCounter(draft) {
  const { d } = draft;
  const block = blockOf(draft);
  const count = draft.register('long', d.pick([9, 12, 20, 24, 32, 32, 48]));
  const { name, width } = count;
  block(`${name} <= 0;`, () => `${name} <= ${name} ${d.pick(['+', '+', '-'])} ${d.pick([1, 1, 1, 5])};`);
  const from = 4 + d.below(4);
  draft.wire('high', 2, sliceOf(count, from, 2), { isSlow: true });
  if (d.chance(50)) draft.wire('top', 3, `${name} >> ${width - 3}`, { isSlow: true });
  if (d.chance(60)) addPulse(draft, d.pick([`(${sliceOf(count, 0, from)} == 3)`, `(&${sliceOf(count, 0, from)})`]));
  if (d.chance(30))
    draft.clocks.splice(1, 0, { edge: `posedge ${name}[${from}]`, level: `${name}[${from}]`, isSteady: true });
  if (width <= 32) draft.forcible.push({ ...count, values: [0, 2 ** (width - 1), 2 ** width - 1] });
}

/** A tick on every few clocks, for logic that stays on the fast clock. */
function tickOf(draft, edge) {
  const block = blockOf(draft, edge);
  const period = draft.d.pick([2, 3, 4, 4, 5]);
  const { name } = draft.register('phase', 3, { initial: 0 });
  block(`${name} <= 0;`, () => `${name} <= ${name} == ${period - 1} ? 0 : ${name} + 1;`);
  return `if (${name} == ${draft.d.below(period)}) `;
}

/** A small screen: two counters, and a pipeline of what is drawn where. */
function scan(draft, edge = draft.clock(), widths = [24, 32, 50, 64, 100, 200]) {
  const { d } = draft;
  const tick = d.chance(30) ? tickOf(draft, edge) : '';
  const block = blockOf(draft, edge);
  const [columns, rows] = [d.pick(widths), d.pick([3, 5, 8, 13])];
  const x = draft.register('x', d.pick([8, 10, 11, 32]), { initial: 0 });
  const y = draft.register('y', d.pick([4, 10]), { initial: 0, isSlow: true });
  const [h, v] = [x.name, y.name];
  const nextRow = `${v} <= ${v} == ${rows - 1} ? 0 : ${v} + 1;`;
  const counting = d.pick([
    `if (${h} == ${columns - 1}) begin ${h} <= 0; ${nextRow} end else ${h} <= ${h} + 1;`,
    `if (${h} < ${columns - 1}) ${h} <= ${h} + 1; else begin ${h} <= 0; ${nextRow} end`,
    `${h} <= (${h} + 1) % ${columns}; if (${h} == ${d.below(columns)}) ${nextRow}`,
  ]);
  block(`${h} <= 0; ${v} <= 0;`, () => `${tick}begin ${counting} end`);
  addPulse(draft, `(${h} == ${d.below(columns)} && ${v} == ${d.below(rows)})`);
  addPulse(draft, `(${h} == ${d.below(columns)})`);
  draft.forcible.push({ ...x, values: [columns, 2 ** x.width - 1] });
  draw(draft, { edge, tick, x, y, columns, rows });
}

function draw(draft, { edge, tick, x, y, columns, rows }) {
  const { d } = draft;
  const stage = (stem, width, formula, more) => {
    if (d.chance(40)) return draft.wire(stem, width, formula, more);
    const register = draft.register(stem, width, more);
    draft.clocked([edge], () => `${d.chance(70) ? tick : ''}${register.name} <= ${formula};`);
    return register;
  };
  const places = d.times(1, 3, () => mover(draft, Math.ceil(Math.log2(columns)), d.chance(70) ? edge : undefined).name);
  const place = () => (d.chance(70) ? d.pick(places) : `${d.below(columns)}`);
  const across = [x];
  for (let count = d.below(4); count > 0; count--) {
    const from = d.pick(across);
    const [size, name] = [d.pick([3, 4, 5, 8, 10, 22]), from.name];
    const formula = d.pick([
      `${name} - ${place()}`,
      `${place()} - ${name}`,
      `${name} + ${place()}`,
      `(${name} - ${d.below(20)}) / ${size}`,
      `${name} % ${size}`,
      `${name} >> ${1 + d.below(4)}`,
      `${name} > ${places[0]} ? ${name} - ${places[0]} : ${places[0]} - ${name}`,
      `${y.name} * ${size} + ${name} / ${size}`,
      name,
    ]);
    across.push(stage('across', d.pick([6, 8, 10, 11, 32]), formula, { isSigned: d.chance(20) }));
  }
  const shape = () => {
    const [at, left] = [d.pick(across), place()];
    const test = d.pick([
      `${at.name} >= ${left} && ${at.name} < ${left} + ${1 + d.below(20)}`,
      `${at.name} ${d.pick(['<', '<=', '>', '>=', '==', '!='])} ${left}`,
      `${at.name} - ${left} < ${1 + d.below(20)}`,
      `${sliceOf(at, 2 + d.below(2), 3)} == ${slowOf(draft).slice(3)}`,
      `${slowOf(draft).signal().name} >> ${sliceOf(at, 3, 3)} & 1`,
      `(${at.name} - ${left}) * (${at.name} - ${left}) + ${y.name} * ${y.name} < ${d.below(200)}`,
    ]);
    return stage('on', 1, d.chance(50) ? `(${test}) && ${y.name} >= ${d.below(rows)}` : test).name;
  };
  const rectangle = () => {
    const [at, left, top] = [d.pick(across).name, place(), d.chance(50) ? d.below(rows) : slowOf(draft).slice(3)];
    const [from, to, scale] = [d.pick(['>', '>=']), d.pick(['<', '<=']), d.pick(['', '', ' * 4'])];
    const sides = [
      `${at} ${from} ${left}${scale}${d.pick(['', '', ' - 7', " - 3'd7"])}`,
      `${at} ${to} ${left}${scale} + ${d.pick(['', "5'd"])}${1 + d.below(20)}`,
      `${y.name} ${from} ${top}`,
      `${y.name} ${to} ${top} + ${1 + d.below(5)}`,
      slowOf(draft).bit(),
    ];
    return `(${sides.filter((_, side) => side === 0 || d.chance(side < 4 ? 85 : 30)).join(' && ')})`;
  };
  const rectangles = () => stage('inside', 1, d.times(1, 6, rectangle).join(' || ')).name;
  const tile = () => stage('tile', 12, `${tiles(draft, edge)}[${sliceOf(d.pick(across), 1, 3)} ^ ${y.name}[2:0]]`).name;
  const share = () => `${slowOf(draft).slice(12)} / (${d.pick([d.pick(across).name, d.pick(places)])} | 1)`;
  const leaves = [() => draft.constant(12), () => slowOf(draft).slice(12), () => new Expressions(draft).leaf()];
  const colour = () => d.pick([...leaves, tile, tile, share])();
  const layers = d.times(
    1,
    4,
    () => `${d.chance(60) ? shape() : rectangles()} ? ${d.chance(55) ? draft.constant(12) : colour()} : `,
  );
  stage('colour', 12, `${layers.join('')}12'h0`, { isShown: true });
  const sync = stage('sync', 1, `${x.name} >= ${columns - 8} && ${x.name} < ${columns - 3}`, { isShown: true });
  if (sync.isSteady && d.chance(50))
    draft.clocks.splice(1, 0, { edge: `negedge ${sync.name}`, level: sync.name, isSteady: true });
}

/** A memory that the beam reads. It is written now and then, and perhaps on every clock for a while at the start. */
function tiles(draft, edge) {
  const { d } = draft;
  const name = draft.name('tiles');
  draft.declarations.push(`reg [11:0] ${name} [0:7];`);
  draft.body.push(
    `initial begin ${[0, 1, 2, 3, 4, 5, 6, 7].map((at) => `${name}[${at}] = ${d.value(12)};`).join(' ')} end`,
  );
  draft.memories.push({ name, width: 12, depth: 8, first: 0, isWritable: true });
  const { name: cleared } = draft.register('cleared', 7, { initial: d.pick([0, 127, 127]), isSlow: true });
  const write = `${name}[${slowOf(draft).slice(3)}] <= ${slowOf(draft).slice(12)};`;
  const clear = `${cleared} <= ${cleared} + 1; ${name}[${cleared}[2:0]] <= ${cleared};`;
  const when = d.pick([d.pick(draft.pulses), 'keys == 5']);
  draft.clocked(
    [d.chance(60) ? edge : draft.clock()],
    () => `if (${cleared} != 127) begin ${clear} end else if (${when}) ${write}`,
  );
  return name;
}

/** Lines so short that a run has many frames of them, on the newest clock. */
const screen = (draft) => scan(draft, draft.clocks.at(-1).edge, [16, 24, 32]);

/** It changes on every clock, and is read only now and then. */
function dice(draft) {
  const { d } = draft;
  const edge = draft.clock();
  const { name } = draft.declare('reg', 'dice', 7, { initial: 1 });
  const [stirred, counted] = [
    `{${name}[5:0], ${name}[6] ^ ${name}[5]}`,
    `${name} == ${20 + d.below(100)} ? 0 : ${name} + 1`,
  ];
  draft.clocked([edge], () => `${name} <= ${d.pick([stirred, counted])};`);
  const thrown = draft.register('thrown', 7, { isSlow: true }).name;
  const when = d.pick([...draft.pulses, `${name} == 9`, 'keys == 3']);
  draft.clocked([edge], () => `if (${when}) ${thrown} <= ${d.pick([name, `${thrown} + ${name}`])};`);
}

/** A register that changes only on a pulse. */
function mover(draft, width = draft.width(), edge = draft.clock()) {
  const { d } = draft;
  const block = blockOf(draft, edge);
  const moved = draft.register('moved', width, { isSlow: true });
  const { name } = moved;
  const step = () =>
    d.pick([`${name} + ${1 + d.below(5)}`, `${name} - 1`, `${name} ^ ${new Expressions(draft).any(1)}`]);
  block(`${name} <= ${draft.constant(width)};`, () => `if (${d.pick(draft.pulses)}) ${name} <= ${step()};`);
  return moved;
}

function stateMachine(draft) {
  const { d } = draft;
  const block = blockOf(draft);
  const state = draft.register('state', 2, { isSlow: true }).name;
  const kept = d.times(1, 2, () => draft.register('kept', draft.width(), { isSlow: true }));
  const arm = (at) => {
    const cause = d.pick([d.pick(draft.pulses), d.pick(draft.pulses), slowOf(draft).bit(), "1'b1"]);
    const action = new Expressions(draft).statement(kept, 1);
    return `${at}: if (${at === 0 ? d.pick(draft.pulses) : cause}) begin ${state} <= ${(at + 1) % 4}; ${action} end`;
  };
  const resets = [state, ...kept.map(({ name }) => name)].map((name) => `${name} <= 0;`).join(' ');
  block(resets, () => `case (${state})\n  ${d.times(4, 4, arm).join('\n  ')}\n  endcase`);
}

/** It makes a pulse when a slow signal rises. */
function edgeDetector(draft) {
  const [edge, bit] = [draft.clock(), slowOf(draft).bit()];
  const { name } = draft.register('history', 3, { isSlow: true });
  draft.clocked([edge], () => `${name} <= {${name}[1:0], ${bit}};`);
  addPulse(draft, `(${name}[2:1] == 1)`);
}

export const COUNTERS = { timer, scan };
export const SCREEN = { screen };
export const WAITING = { dice, timer, longCounter, scan, mover, stateMachine, edgeDetector };
