import type { Module } from '../../../rtl/index.ts';
import { columns, comma, indent, range } from '../../../rtl/verilog/layout.ts';
import type { Board } from '../boards.ts';

export const RUN_BENCH = 'iverilog -g2001 -o bench.vvp *.v sim/*.v && vvp bench.vvp';

/** What drives each input that a top module can have. */
const DRIVERS: Readonly<Record<string, string>> = {
  clk: 'clk',
  rst: "1'b0",
  speed: "2'b00",
  btn_up: 'buttons[UP]',
  btn_up_n: '!buttons[UP]',
  btn_down: 'buttons[DOWN]',
  btn_left: 'buttons[LEFT]',
  btn_right: 'buttons[RIGHT]',
  btn_start: 'buttons[START]',
};

/** A bench that plays a short game through the pins, and checks one whole frame of video. */
export function writeTestBench(board: Board, top: Module): string {
  const ports = Object.keys(board.pins);
  const outputs = top.nets.filter(({ port }) => port === 'output');
  const colourBits = outputs.find(({ name }) => name === 'vga_r')?.width ?? 0;
  const yellow = [0xf, 0xc, 0x1].map((level) => `${colourBits}'d${level >> (4 - colourBits)}`).join(', ');
  const clockHz = board.family === 'ice40' ? board.pixelHz : board.clockHz;
  const wires = indent(columns(outputs.map(({ name, width }) => ['wire', range(width), `${name};`])));
  const connections = indent(
    indent(columns(ports.map((port, index) => [`.${port}`, `(${DRIVERS[port] ?? port})${comma(index, ports)}`]))),
  );

  return `// A self-checking test bench. It plays a short game through the buttons, with the timers shortened, and
// checks the video through one whole frame. It ends by printing PASS or FAIL.
//     ${RUN_BENCH}

\`timescale 1ns / 1ps
\`default_nettype none

module ${top.name}_tb;

    localparam CLOCKS_PER_TICK = ${board.family === 'ice40' ? 1 : 4};
    localparam SAMPLE_TICKS = 4;
    localparam FALL_TICKS = 40000;
    localparam UP = 0, DOWN = 1, LEFT = 2, RIGHT = 3, START = ${'btn_start' in board.pins ? 4 : 'UP'};
    localparam S_idle = 0, S_hold = 2;
    localparam A_1 = 7'b0001000, E_1 = 7'b1001000, E_2 = 7'b1000100;

    reg       clk = 1'b0;
    reg [4:0] buttons = 5'd0;
${wires.join('\n')}

    ${top.name} #(.SAMPLE_TICKS(SAMPLE_TICKS), .FALL_TICKS(FALL_TICKS)) dut (
${connections.join('\n')}
    );

    always #${(5e8 / clockHz).toFixed(1)} clk = !clk;

    integer failures = 0;

    task automatic check(input holds, input [8*48:1] what);
        if (holds !== 1'b1) begin
            failures = failures + 1;
            if (failures <= 10) $display("At %0d ns it is not true that %0s", $time, what);
        end
    endtask

    task automatic wait_ticks(input integer count);
        repeat (count * CLOCKS_PER_TICK) @(negedge clk);
    endtask

    // The wait afterward is longer than any clear.
    task press(input integer button);
        begin
            buttons[button] = 1'b1;
            wait_ticks(2 * SAMPLE_TICKS);
            buttons[button] = 1'b0;
            wait_ticks(100);
        end
    endtask

    // Kinds come by chance, so the bench reaches in to make each piece a square.
    task drop_square(input integer column);
        begin
            dut.core.datapath.BLOCK = A_1;
            repeat (column < 5 ? 5 - column : column - 5) press(column < 5 ? LEFT : RIGHT);
            press(DOWN);
            while (dut.core.datapath.n > 1 && dut.core.control.state != S_idle && failures == 0) press(DOWN);
        end
    endtask

    // The video. The bench finds its place from the first vertical sync, and then counts for itself.
    integer x = 0, y = 490, frames = 0;
    reg [${3 * colourBits - 1}:0] bottom_left;

    initial begin
        @(negedge clk);
        while (vga_vs !== 1'b0) begin
            check(^{${outputs.map(({ name }) => name).join(', ')}} !== 1'bx, "every output is known");
            wait_ticks(1);
        end
        forever begin
            if (vga_hs !== (x < 656 || x > 751)) check(1'b0, "hsync is low for pixels 656 to 751");
            if (vga_vs !== (y < 490 || y > 491)) check(1'b0, "vsync is low for lines 490 and 491");
            if (x < 640 && y < 480) begin
                if (^{vga_r, vga_g, vga_b} === 1'bx) check(1'b0, "every pixel is known");
                if (x == 230 && y == 430) bottom_left = {vga_r, vga_g, vga_b};
            end else if ({vga_r, vga_g, vga_b} !== 0) begin
                check(1'b0, "the porches are black");
            end
            x = (x + 1) % 800;
            if (x == 0) y = (y + 1) % 525;
            if (x == 0 && y == 493) frames = frames + 1;
            wait_ticks(1);
        end
    end

    task conclude;
        begin
            if (failures == 0) $display("PASS");
            else $display("FAIL");
\`ifdef __ICARUS__
            $finish_and_return(failures != 0);
\`else
            $finish;
\`endif
        end
    endtask

    initial begin
        wait_ticks(500000);
        check(1'b0, "the test ends in time");
        conclude;
    end

    // The game.
    integer column;

    initial begin
        wait_ticks(40);
        check(dut.core.control.state == S_idle, "it waits after power-on");
        press(START);
        check(dut.core.control.state == S_hold, "start begins a game");
        check(dut.core.datapath.n == 1 && dut.core.datapath.m == 5, "a piece spawns at row 1, column 5");

        dut.core.datapath.BLOCK = E_1;
        press(LEFT);
        check(dut.core.datapath.m == 4, "left moves one column");
        press(RIGHT);
        check(dut.core.datapath.m == 5, "right moves one column");
        press(UP);
        check(dut.core.datapath.BLOCK == E_2, "up rotates");

        for (column = 0; column < 10; column = column + 2) drop_square(column);
        check(dut.core.datapath.R[22] == 0 && dut.core.datapath.R[23] == 0, "five squares clear two rows");
        check(dut.core.score == 16'h0003 && dut.core.row_count == 16'h0002, "two rows score 300");

        drop_square(0);
        check(dut.core.datapath.R[23] == 10'b0000000011, "a square locks in the corner");
        wait_ticks(FALL_TICKS);
        check(dut.core.datapath.n == 2, "the timer makes a piece fall");
        wait (frames == 2);
        check(bottom_left == {${yellow}}, "the square is on the screen, in yellow");

        repeat (200) if (dut.core.control.state != S_idle) press(DOWN);
        check(dut.core.control.state == S_idle, "a pile to the top ends the game");
        check(dut.core.datapath.R[23] == 0 && dut.core.score == 16'h0003, "the board is wiped and the score kept");
        conclude;
    end

endmodule

\`default_nettype wire
`;
}
