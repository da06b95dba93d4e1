import { describe, expect, it } from 'vitest';
import { importNetlist } from '../yosys/import.ts';
import { SYSTEM_VERILOG_KEYWORDS } from './keywords.ts';
import { ourOutputs } from './testing/compare.ts';
import { briefly, elaborateFiles, PORTS, simulatorOf } from './testing/designs.ts';
import { SYSTEM_VERILOG_CASES } from './testing/system-verilog-cases.ts';

const top = (...lines) => `module top (${PORTS});\n${lines.join('\n')}\nendmodule\n`;
const problemsOf = async (files) => briefly((await elaborateFiles(files)).problems);

it('shares macros among files in any order, and reads each file in its own language', async () => {
  const { netlist, problems } = await elaborateFiles({
    'top.sv': top(
      '`include "C:\\Users\\张 三\\inc.vh"',
      "`ifdef LATER logic [`W-1:0] w; old u (a, w); assign y = `ADD(w, `W'h`DIGITS); `else broken `endif",
    ).replaceAll('\n', '\r\n'),
    'src/inc.vh': '`ifndef INC\n`define INC\n`define ADD(p, q) ((p) + \\\n (q)) // sum\n`endif',
    'old.v':
      'module old (input [7:0]\u3000bit, output [7:0] final);\n// synthesis translate_off\n???\n// synthesis translate_on\nassign final = ~bit; endmodule',
    'defs.v': '`define LATER\n`define W 8\n`define DIGITS 1f\nmodule unused (; `NONE endmodule',
  });
  expect(problems).toEqual([]);
  const simulator = simulatorOf(netlist, { a: 0xf0 });
  expect([simulator.get('y'), simulator.get('u.final')]).toEqual([0x2e, 0x0f]);
  expect(netlist.netnames['u.final'].attributes.src).toMatch(/^old\.v:1\./);
});

it('takes each keyword of SystemVerilog as a name, wherever Verilog has it', async () => {
  const words = [...SYSTEM_VERILOG_KEYWORDS];
  const files = words.map((word, at) => [
    `m${at}.v`,
    `module m${at} (clk, a, y); input clk; input [7:0] a; output [7:0] y; integer other, ${word}; initial begin ${word} = ${at}; end
      always @(posedge clk) begin ${word}[8] = 0; if (a) ${word} = ${word} + a; else ${word} = 0; end
      assign y = ${word} - 1; endmodule`,
  ]);
  const { netlist, problems } = await elaborateFiles({
    ...Object.fromEntries(files),
    'top.v': `module top (input clk, input [7:0] a, output [7:0] ${words.map((_, at) => `y${at}`)});
      ${words.map((_, at) => `m${at} u${at} (clk, a, y${at});`).join('')} endmodule`,
  });
  expect(briefly(problems).map((each) => each.replace(/^m(\d+)/, (_, at) => words[at]))).toEqual([]);
  const simulator = simulatorOf(netlist, { a: 3 });
  simulator.run(2);
  expect(words.map((_, at) => simulator.get(`y${at}`))).toEqual(words.map((_, at) => at + 5));
});

it('reads a pin that the design lets go of', async () => {
  const { netlist } = await elaborateFiles({
    'top.v': `module top (input clk, inout p, q, output reg [1:0] y); assign p = 1'bz; port u (q); always @(posedge clk) y <= {p, u_q}; wire u_q = q; endmodule
      module port (inout q); assign q = 1'bz; endmodule`,
  });
  const simulator = simulatorOf(netlist, { p: 1, q: 1 });
  simulator.run(1);
  expect(simulator.get('y')).toBe(3);
});

it('takes every SystemVerilog case, and none has a constant output', async () => {
  const outputs = await ourOutputs(SYSTEM_VERILOG_CASES.map(({ body, before }) => [body, before]));
  expect(outputs.filter((values) => new Set(values).size < 3)).toEqual([]);
});

it.each([
  ['two inputs', 'assign y = a;\nassign y = b;'],
  ['a constant and logic', 'assign y = 0;\nalways @* y = a + b;'],
  ['two instances with constant outputs', 'one p (y);\none #(2) q (y);'],
])('keeps apart the drivers of a net: %s', async (_name, body) => {
  const { netlist } = await elaborateFiles({
    'top.v': `${top(body)}module one #(K = 1) (output [7:0] y); assign y = K; endmodule`,
  });
  const { error } = importNetlist(netlist, []);
  expect(error.problems[0]).toMatchObject({ code: 'severalDrivers', file: 'top.v' });
});

describe('problems', () => {
  it.each([
    ['assign y = a；', '2 wideCharacter ； ;'],
    ['always @* if (a begin y = 1; end', '2 unclosedBracket ('],
    ['always @* begin\ny = 1;', '2 unclosedBlock begin end'],
    ['assign y = `NONE;', '2 unknownMacro `NONE'],
    ['`define A `A\nassign y = `A;', '3 endlessExpansion `A 64'],
    ['`include "none.vh"', '2 missingInclude none.vh'],
    ['wire w\nwire v;\nassign y = a +;', '2 missingSemicolon w', '4 unexpectedToken ;'],
    [
      'none u (a);\nother v (b);\ntop w (.c(a));',
      '2 unknownModuleType none',
      '3 unknownModuleType other',
      '4 noSuchPort top c',
      '4 moduleInItself top',
    ],
    ['reg [7:0] m [0:3];\ninitial $readmemh("D:\\\\x\\\\none.mem", m);', '3 missingMemoryFile D:/x/none.mem'],
    ['parameter F = "none.mem";\nreg [7:0] m [0:3]; initial $readmemh(F, m);', '2 missingMemoryFile none.mem'],
    ['always @(posedge clk)\ny <= c;\nassign w = a;', '3 undeclaredName c', '4 warning implicitWire w'],
    ['always @(posedge clk or posedge rst) y <= a;', '2 ambiguousClock posedge clk, posedge rst'],
    ['always @(posedge clk or posedge rst)\nif (!rst) y <= 0; else y <= a;', '3 resetPolarity posedge rst !rst'],
    ['reg [2:0] i; always @* for (i = 0; i < 8; i = i + 1) y[i] = a[i];', '2 endlessLoop i'],
    ['integer i; always @* for (i = 0; i < a * b / 2; i = i + 1) y = i;', '2 unboundedLoop'],
    [
      'always @(posedge clk or posedge rst) begin if (rst) y <= 0;\nif (a) y <= b; end',
      '3 warning resetOverridden y rst',
    ],
    ['always @(posedge clk or posedge rst) begin if (rst) y <= 0;\ny <= y + 1; end', '3 resetOverridden y rst'],
    ['reg [3:0] y; always @* y = a;', '2 warning rangeDiffers y [3:0] [7:0] 1'],
    ['reg [3:0] r;\nreg [4:0] r;', '3 declaredTwice r 2'],
    ['assign y = a[0:7];', '2 selectReversed a[0:7] [7:0]'],
    [
      'reg [7:0] m [0:1]; always @(posedge clk) m[a] <= b;\ns u (m[0]); endmodule module s (output [7:0] q, r); assign q = 1;',
      '3 outputToMemory q m',
      '3 warning tooFewConnections s 2 1',
    ],
    [
      'function f (input u, v); f = u; endfunction assign y = f(\n.v(a),\n.w(b),\n.v(b));',
      '4 noSuchArgument f w',
      '5 connectedTwice v',
      '2 missingArgument f u',
    ],
    ['function f (input u, v); f = u; endfunction always @* y = f(\n.v(c),\n.u(b));', '3 undeclaredName c'],
    [
      'reg [7:0] r; always @(posedge clk or posedge rst)\nif (rst) r = 0; else r = a;\nalways_ff @(posedge clk) y <= r;',
      '3 warning blockingRace r 4',
    ],
    ['assign y = a * 0.5;', '2 realWithSignal'],
    ['always @(posedge clk) y <= $random;', '2 simulationOnly $random'],
    ["logic [7:0] m [3] = '{1, 2};", '2 patternSize 2 3'],
    ['logic [7:0] w = a + b;\nalways @* if (a) y = b;', '2 warning initialIgnored w', '3 warning inferredLatch y'],
  ])('%s', async (body, ...expected) => {
    expect(await problemsOf({ 'top.v': top(body) })).toEqual(expected.map((each) => `top.v:${each}`));
  });

  it('sees no race in a divided clock, a scratch variable, or a read at another edge', async () => {
    const source = top(
      'reg half; reg [7:0] t, p, q, r; integer i;',
      'always @(posedge clk) begin half = !half; t = a; for (i = 0; i < 8; i = i + 1) p[i] = t[7 - i]; end',
      'always @(posedge clk) begin t = b; for (i = 0; i < 8; i = i + 1) q[i] <= t[i]; end',
      'always @(negedge clk) r <= p;',
      'always @(posedge half) y <= q + r;',
    );
    expect(await problemsOf({ 'top.v': source })).toEqual([]);
  });

  it('has the lines of a memory file', async () => {
    const source = top('reg [7:0] m [0:1];', 'initial $readmemb("rom.txt", m);', 'assign y = m[a];');
    expect(await problemsOf({ 'top.v': source, 'a/rom.txt': '/* 1\n2 */ 01\n02' })).toEqual([
      'a/rom.txt:3 badMemoryWord 02 $readmemb',
    ]);
    expect(await problemsOf({ 'top.v': source, 'rom.txt': '1 0 1' })).toEqual([
      'top.v:3 warning memoryFileTooLong rom.txt 3 m 2',
    ]);
  });
});
