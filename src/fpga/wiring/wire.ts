// Works out how a project's top module sits on a board.
import type { YosysNetlist } from '../../rtl/yosys/netlist.ts';
import { BOARD_IDS, type BoardId, SIMULATED_BOARDS } from '../boards/all.ts';
import type { Board, Level } from '../boards/board.ts';
import { rolesOf } from '../boards/roles.ts';
import { findClocks, rateOf, USUAL_HZ } from './clocks.ts';
import { connect } from './connect.ts';
import { type Constraint, type ConstraintFile, readConstraints } from './constraints.ts';
import { Evidence } from './evidence.ts';
import { boardNamed, findBoard } from './find-board.ts';
import { type Guessed, Guesser, namePorts } from './guess.ts';
import { type Bit, bitsNamed, type Port, portsOfNetlist } from './ports.ts';
import { error, type WiringProblem, warning } from './problems.ts';
import { rateFromSync } from './rate.ts';
import { rolesByChoice, rolesByPin } from './settle.ts';
import type { BoardWiring, Connection, Guess, WiringChoices } from './wiring.ts';

export interface WiringInput {
  readonly netlist: YosysNetlist;
  /** In the order that the tools read them: of two pins for one port, the later counts. */
  readonly constraints: readonly ConstraintFile[];
  /** The chip, as the project file names it. */
  readonly part?: string;
  /** The clock's rate, as the project file gives it. */
  readonly projectHz?: number;
  /** Names that may mention the board, such as that of the project's folder. */
  readonly hints?: readonly string[];
  readonly choices?: WiringChoices;
}

interface Wired {
  readonly wiring: BoardWiring;
  readonly problems: WiringProblem[];
}

export const MAX_CLOCK_HZ = 1e9;
/** A maker's constraint file names its board within so many characters. */
const HEADING = 200;

/** The wiring is whole even where there are problems. It should be run only if they are all warnings. */
export function wire(input: WiringInput): Wired {
  const { projectHz, choices } = input;
  const evidence = new Evidence(input.netlist);
  if (projectHz !== undefined && choices?.clockHz === undefined) {
    const { wiring, problems } = wireAsStated({ ...input, choices: { ...choices, clockHz: projectHz } }, evidence);
    return { wiring: { ...wiring, clockHz: { ...wiring.clockHz, from: 'project' } }, problems };
  }
  const wired = wireAsStated(input, evidence);
  const { clockHz } = wired.wiring;
  // A board that is only a guess says little of the rate.
  const isOpen = clockHz.from === 'default' || (clockHz.from === 'board' && wired.wiring.board.isInDoubt);
  const rate = isOpen ? rateFromSync(input.netlist, wired.wiring) : undefined;
  if (rate === undefined) {
    const { clock, connections } = wired.wiring;
    if (clockHz.from === 'default' && clock.value && connections.some(({ role }) => role.kind === 'hsync'))
      wired.problems.push(warning('clockRateUnknown', {}, clock.value, `${clockHz.value / 1e6}`));
    return wired;
  }
  const { hz: value, isExact } = rate;
  const { wiring } = wireAsStated({ ...input, choices: { ...input.choices, clockHz: value } }, evidence);
  const alternatives = USUAL_HZ.filter((hz) => hz !== value);
  return {
    ...wired,
    wiring: {
      ...wiring,
      clockHz: { value, from: 'netlist', isInDoubt: !isExact || !USUAL_HZ.includes(value), alternatives },
    },
  };
}

function wireAsStated(input: WiringInput, evidence: Evidence): Wired {
  const { netlist, choices = {} } = input;
  const read = readConstraints(input.constraints);
  const problems = [...read.problems];
  const ports = namePorts(portsOfNetlist(netlist));
  const bits = ports.flatMap((port) => port.bits);
  const [pins, rates, pulled] = (['pin', 'hz', 'pull'] as const).map((fact) => applied(ports, read.constraints, fact));
  const pulls = new Map([...pulled].map(([bit, { pull }]) => [bit, pull as Level]));

  const hints = [
    ...(input.hints ?? []),
    ...input.constraints.flatMap(({ path, text }) => [path, text.slice(0, HEADING)]),
  ];
  const part = input.part ?? read.part;
  const found = findBoard({ ports, pins, part, hints });
  const boardGuess = chooseBoard(found, choices.board, problems);
  const board: Board = SIMULATED_BOARDS[boardGuess.value];
  // The pins are another board's, if the user has turned down the one that they fit.
  if (found.from === 'constraints' && ![found.value, ...found.alternatives].includes(boardGuess.value)) pins.clear();
  if (boardGuess.value === 'tinytapeout') {
    const roles = rolesOf(board);
    for (const bit of bits) if (roles.has(bit.name)) pins.set(bit, { ports: bit.name, pin: bit.name });
  }

  const byChoice = rolesByChoice(ports, board, choices.ports ?? {}, problems);
  const byPin = rolesByPin(ports, board, pins, problems);
  const clues = {
    ports,
    board,
    evidence,
    rates,
    settled: new Map([...byPin, ...byChoice]),
    ...chosenClock(ports, choices, problems),
  };
  const { clocks, alternatives, problems: clockProblems } = findClocks(clues);
  problems.push(...clockProblems);
  const byClock = new Map(
    clocks.map(({ bit, source, hz }): [Bit, Guessed] => [bit, { ...source, role: { kind: 'clock', hz: hz.value } }]),
  );
  const guessed = new Guesser(ports, board, evidence, pulls, { part, hasPins: pins.size > 0 }).guess();
  const connected = connect(ports, board, [byClock, byChoice, byPin, guessed], new Set(pins.keys()));

  const connections = bits.map((bit): Connection => {
    const { name, port, direction } = bit;
    return {
      name,
      port,
      bit: bit.bit,
      direction,
      pin: pins.get(bit)?.pin,
      ...(connected.get(bit) ?? unconnected(bit, pulled.get(bit))),
    };
  });
  const keyboard = connections.filter(({ role }) => role.kind.startsWith('ps2'));
  if (keyboard.length === 1) problems.push(warning('halfKeyboard', keyboard[0], keyboard[0].name));

  const main = clocks.at(0);
  const wiring: BoardWiring = {
    board: boardGuess,
    clock: { value: main?.bit.name, ...(main?.source ?? { from: 'netlist', isInDoubt: false }), alternatives },
    clockHz: main?.hz ?? rateOf(undefined, clues, problems),
    clocks: clocks.map(({ bit: { port, bit }, hz }) => ({ port, bit, hz: hz.value })),
    connections,
  };
  return { wiring, problems };
}

/** For each bit, the last constraint that gives this fact of it. A pin can go to only one bit. */
function applied(
  ports: readonly Port[],
  constraints: readonly Constraint[],
  fact: 'pin' | 'hz' | 'pull',
): Map<Bit, Constraint> {
  const found = new Map<Bit, Constraint>();
  const latest = new Map(
    constraints.filter((one) => one[fact] !== undefined).map((one, order) => [one.ports, { one, order }]),
  );
  for (const { one } of [...latest.values()].sort((a, b) => a.order - b.order)) {
    const bits = bitsNamed(ports, one.ports);
    if (fact !== 'pin' || bits.length === 1) for (const bit of bits) found.set(bit, one);
  }
  return found;
}

function chooseBoard(found: Guess<BoardId>, name: string | undefined, problems: WiringProblem[]): Guess<BoardId> {
  if (name === undefined) return found;
  const value = boardNamed(name);
  if (value)
    return {
      value,
      from: 'choice',
      isInDoubt: false,
      alternatives: [found.value, ...found.alternatives].filter((id) => id !== value),
    };
  problems.push(error('unknownBoard', name, BOARD_IDS.join(', ')));
  return found;
}

function chosenClock(
  ports: readonly Port[],
  { clock, clockHz }: WiringChoices,
  problems: WiringProblem[],
): { chosen: Bit | undefined; chosenHz: number | undefined } {
  const inputs = ports.filter(({ direction }) => direction !== 'output');
  const bits = clock === undefined ? [] : bitsNamed(ports, clock);
  const isOneInput = bits.length === 1 && bits[0].direction !== 'output';
  if (clock !== undefined && !isOneInput) {
    const names = inputs.map(({ name }) => name).join(', ');
    problems.push(bits.length > 0 ? error('wrongUse', clock, 'clock') : error('unknownPort', clock, names));
  }
  const isRate = clockHz !== undefined && clockHz >= 1 && clockHz <= MAX_CLOCK_HZ;
  if (clockHz !== undefined && !isRate) problems.push(error('badClockRate', `${clockHz}`, `${MAX_CLOCK_HZ / 1e6}`));
  return { chosen: isOneInput ? bits[0] : undefined, chosenHz: isRate ? Math.round(clockHz) : undefined };
}

function unconnected({ direction }: Bit, pulled: Constraint | undefined): Guessed {
  if (direction === 'output') return { role: { kind: 'none' }, from: 'default', isInDoubt: false };
  const { pull = 0, file, line } = pulled ?? {};
  return {
    role: { kind: 'level', rest: pull },
    from: pulled ? 'constraints' : 'default',
    isInDoubt: false,
    file,
    line,
  };
}
