// The part of the test bench that watches the monitor's cable.
import { layoutRom } from '../../../circuit/screen/layout.ts';
import { hueOf, paletteRom } from '../../../circuit/screen/palette.ts';
import { patternOf, patternRom } from '../../../circuit/screen/patterns.ts';

function writeArtCheck(name: string, { contents }: { contents: readonly number[] }): string {
  const sum = contents.reduce((total, word) => (Math.imul(total, 31) + word) >>> 0, 0);
  return `\
            sum = 0;
            for (i = 0; i < ${contents.length}; i = i + 1) sum = 31 * sum + dut.core.merge.${name}[i];
            check(sum == 32'h${sum.toString(16).padStart(8, '0')}, "${name} is as exported (if you redrew it, leave out test_art)");`;
}

export function writeVideoTests(colourBits: number, hasReset: boolean): string {
  const colour = `[${3 * colourBits - 1}:0]`;
  return `\
    // ---- The video. The bench finds its place from the first vertical sync, and then counts for itself.

    localparam BLOCK_PATTERN = ${patternOf('block')}, VACANT_PATTERN = ${patternOf('vacant')}, WELL_HUE = ${hueOf('well')};

    integer      x = 0, y = 490, frames = 0;
    reg          posing = 1'b0; // the game stands still for this line, so its picture can be checked
    reg [8*80:1] tile_rule;
    event        picture_line_ends;

    // Whether a cell of the piece is at this offset from its pivot.
    function covers(input [6:0] block, input integer down, input integer across);
        reg [0:15] cells;
        begin
            cells = cells_of(block);
            covers = down >= -1 && down <= 2 && across >= -1 && across <= 2 && cells[4 * down + across + 5];
        end
    endfunction

    // The screen is 32 x 24 tiles of 20 x 20 pixels. The art is taken from the circuit's ROMs.
    task look_up(input integer column, input integer row, output [3:0] hue, output [5:0] pattern);
        reg [39:0] cells;
        begin
            {hue, pattern} = dut.core.merge.LAYOUT[32 * row + column];
            tile_rule = "the picture shows the tiles of LAYOUT";
            if (column >= 11 && column <= 20 && row >= 2 && row <= 21) begin
                cells = board[row + 2] >> column - 11;
                if (playing && covers(piece, row + 2 - n, column - 11 - m)) begin
                    tile_rule = "the well shows the falling piece, in its kind's colour";
                    hue = piece[6:4];
                    pattern = BLOCK_PATTERN;
                end else if (cells[0]) begin
                    tile_rule = "the well shows the settled cells, in their kinds' colours";
                    hue = {cells[30], cells[20], cells[10]};
                    pattern = BLOCK_PATTERN;
                end else if (playing) begin
                    tile_rule = "the well's free cells look empty during a game";
                    hue = WELL_HUE;
                    pattern = VACANT_PATTERN;
                end else begin
                    tile_rule = "between games the well shows the prompt, and no piece";
                end
            end else if (column >= 25 && column <= 28 && row >= 4 && row <= 7) begin
                tile_rule = "the picture shows the next piece, during a game only";
                if (playing && covers(next_piece, row - 5, column - 26)) begin
                    hue = next_piece[6:4];
                    pattern = BLOCK_PATTERN;
                end
            end else if (column >= 24 && column <= 27 && row == 14) begin
                tile_rule = "the picture shows the score";
                pattern = decimal(hundreds) >> 4 * (27 - column) & 15;
            end else if (column >= 26 && column <= 29 && row == 21) begin
                tile_rule = "the picture shows the row count";
                pattern = decimal(rows) >> 4 * (29 - column) & 15;
            end
        end
    endtask

    task blame_pixel(input hs, input ${colour} colour);
        if (vga_hs !== hs) fail("hsync is low for pixels 656 to 751");
        else if (vga_vs !== (y < 490 || y > 491)) fail("vsync is low for lines 490 and 491");
        else if (x >= 640 || y >= 480) fail("the porches are black");
        else if (posing || y < 40 || y >= 440) begin
            $display("At %0d ns it is not true that %0s:", $time, tile_rule);
            $display("    pixel %0d of line %0d is %b, not %b", x, y, {vga_r, vga_g, vga_b}, colour);
            conclude(1'b0);
        end
    endtask

    task expect_pixels(input integer count, input hs, input ${colour} colour);
        repeat (count) begin
            if ({vga_hs, vga_vs, vga_r, vga_g, vga_b} !== {hs, y < 490 || y > 491, colour}) blame_pixel(hs, colour);
            #TICK x = x + 1;
        end
    endtask

    initial begin : monitor
        reg [3:0]  hue;
        reg [5:0]  pattern;
        reg [19:0] dots;
        #TICK;
        while (vga_vs !== 1'b0) begin
            if (^{vga_hs, vga_vs, vga_r, vga_g, vga_b} === 1'bx) fail("every output is known");
            if ($time > 800 * 525 * TICK) fail("vsync is low for lines 490 and 491");
            #TICK;
        end
        forever begin
            if (y >= 480) expect_pixels(640, 1'b1, 0);
            while (x < 640) begin
                look_up(x / 20, y / 20, hue, pattern);
                dots = dut.core.merge.PATTERNS[16 * pattern + y % 20 / 2];
                repeat (10) begin
                    expect_pixels(2, 1'b1, dut.core.merge.PALETTE[{hue, dots[1:0]}]);
                    dots = dots >> 2;
                end
            end
            -> picture_line_ends;
            expect_pixels(16, 1'b1, 0);
            expect_pixels(96, 1'b0, 0);
            expect_pixels(48, 1'b1, 0);
            x = 0;
            y = (y + 1) % 525;
            if (y == 493) frames = frames + 1;
        end
    end

    // A frame is long, so each line of the well is drawn from another position, set up while the beam is dark.
    task test_picture;
        integer posed;
        begin
            posed = 0;
            rule = "the game goes on while it is drawn";
            if (playing) lock_under(3, 0);
            while (y != 39) @(picture_line_ends);
            while (y < 439) begin
                // A few lines in each row of tiles are drawn between games.
                if (y % 20 < 8 || y % 20 > 11) play(playing ? DOWN : START);${
                  hasReset
                    ? `
                else if (playing && y % 40 < 20) begin
                    reset_for(1);
                    wait_ticks(30);
                end`
                    : ''
                }
                else if (playing) lock_under(3, 0);
                fill_row((y + 1) / 20 + 2, dice[9:0] & (dice[19:10] | dice[29:20]));
                next_piece = {dice[2:0] % 3'd7, 4'b1000};
                hundreds = dice[15:0] % 10000;
                rows = dice[31:16] % 10000;
                place_any(y % 4 == 0 ? 1 + dice % 23 : (y + 1) / 20 + 2);
                // The circuit starts on a line 42 ticks before the line's first pixel.
                posing = x >= 640 && x < 750;
                posed = posed + posing;
                @(picture_line_ends);
                posing = 1'b0;
            end
            check(posed > 300, "most presses are dealt with in 100 ticks, so that the picture can be checked");
        end
    endtask

    task test_art;
        integer i;
        reg [31:0] sum;
        begin
${[
  writeArtCheck('LAYOUT', layoutRom()),
  writeArtCheck('PATTERNS', patternRom()),
  writeArtCheck('PALETTE', paletteRom(colourBits)),
].join('\n')}
        end
    endtask`;
}
