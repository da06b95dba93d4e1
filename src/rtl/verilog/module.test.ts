import { expect, it } from 'vitest';
import { defineModule, definePrimitive, input, named, output, outputRegister, parameter, states } from '../index.ts';
import { writeVerilog } from './module.ts';

it('keeps the names, comments and structure that the author wrote', () => {
  const ports = {
    WAIT: parameter(4, 9, 'clocks of light'),
    go: input(1, 'high lights it'),
    lamp: outputRegister(states({ DARK: 'waits for go', LIT: 'counts down' }), 'high is lit'),
  };
  const timer = defineModule('timer', 'A stair light.', ports, (m, { WAIT, go, lamp }) => {
    const left = m.register('left', 4, 'clocks to go');
    m.clocked('On, then off.', {}, () => {
      m.switch(lamp, {
        DARK: () => {
          left.set(WAIT);
          m.if(go, () => lamp.set('LIT'));
        },
        LIT: () => m.if(left.eq(0), () => lamp.set('DARK')).else(() => left.set(left.minus(1))),
      });
    });
  });
  expect(writeVerilog(timer).get('timer.v')).toMatchInlineSnapshot(`
    "// A stair light.

    \`timescale 1ns / 1ps
    \`default_nettype none

    module timer #(
        parameter [3:0] WAIT = 4'd9  // clocks of light
    ) (
        input  wire clk,
        input  wire go,   // high lights it
        output reg  lamp  // high is lit
    );

        localparam [0:0] DARK = 1'b0;  // waits for go
        localparam [0:0] LIT  = 1'b1;  // counts down

        reg [3:0] left;  // clocks to go

        // Power-on values.
        initial begin
            lamp = DARK;
            left = 4'd0;
        end

        // On, then off.
        always @(posedge clk) begin
            case (lamp)
                DARK: begin
                    left <= WAIT;
                    if (go) lamp <= LIT;
                end
                LIT: begin
                    if (left == 4'd0) lamp <= DARK;
                    else left <= left - 4'd1;
                end
            endcase
        end

    endmodule

    \`default_nettype wire
    "
  `);
});

const buffer = definePrimitive('BUFG', 'A clock buffer.', { I: input(1, ''), O: output(1, '') }, (_, io) => {
  io.O.set(io.I);
});

it("keeps a primitive's stand-in apart from the design, and can take the clock from it", () => {
  const top = defineModule('top', '', { pin: input(1, ''), q: outputRegister(1, '') }, (m, { pin, q }) => {
    const global = m.wire('global_clk', 1);
    m.instance('buffer', buffer, { I: pin, O: global });
    m.clockFrom(global);
    m.clocked('', {}, () => q.set(q.not()));
  });
  const files = writeVerilog(top);
  expect([...files.keys()]).toEqual(['top.v', 'sim/BUFG.v']);
  expect(files.get('top.v')).toContain('BUFG buffer (');
  expect(files.get('top.v')).toContain('always @(posedge global_clk)');
  expect(files.get('top.v')).not.toMatch(/\bclk\b/);
});

it("fills a memory with a counter whose name is none of the author's, and loops only over words that are not 0", () => {
  const top = defineModule('top', '', { rom_i: input(4, ''), y: output(4, '') }, (m, { rom_i, y }) => {
    const contents = [0, 0, 0, 0, 0, 7, 7, 7, 7, 1];
    const rom = m.rom('rom', { width: 4, contents, remarks: new Map([[0, 'blank']]) });
    y.set(rom.at(rom_i).plus(named('rom_i_', 1, 4)));
  });
  expect(writeVerilog(top).get('top.v')).toContain(`
    integer rom_i__;
    initial begin
        for (rom_i__ = 0; rom_i__ < 10; rom_i__ = rom_i__ + 1) rom[rom_i__] = 4'h0;
        rom[0] = 4'h0; // blank
        for (rom_i__ = 5; rom_i__ < 9; rom_i__ = rom_i__ + 1) rom[rom_i__] = 4'h7;
        rom[9] = 4'h1;
    end`);
});

it('refuses two different modules of one name', () => {
  const constant = (value) => defineModule('part', '', { y: output(1, '') }, (_, { y }) => y.set(value));
  const top = defineModule('top', '', {}, (m) => [0, 1].map((value) => m.instance(`p${value}`, constant(value), {})));
  expect(() => writeVerilog(top)).toThrow('Two different modules are named part');
});
