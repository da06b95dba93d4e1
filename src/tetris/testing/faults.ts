// Mistakes that a student could make in the exported Verilog, each with what the test bench must say about it.

type Fault = readonly [name: string, file: string, before: string, after: string, complaint: string];

const TOP = 'stonefall_zedboard.v';

// biome-ignore format: a table
export const PLAINEST_FAULTS: readonly Fault[] = [
  ['the reset disconnected', TOP, '(rst)', "(1'b0)", 'a reset of one tick ends the game'],
  ['speed 10 too fast', 'control.v', "2'd2: period = 4'd8", "2'd2: period = 4'd7", 'at speed 10 a piece falls once in 4 * FALL_TICKS'],
  ['700 for four rows', 'datapath.v', "2'd3: owed <= 2'd3", "2'd3: owed <= 2'd2", 'four rows score 800'],
];

const resetOf = (next: string): [string, string] => [`(switches[2]),\n        .${next}`, `(1'b0),\n        .${next}`];
const tiedLow = (port: string): [string, string, string] => [TOP, `(${port})`, "(1'b0)"];

// biome-ignore format: a table
export const ZEDBOARD_FAULTS: readonly Fault[] = [
  ['no reset in control', 'tetris.v', ...resetOf('speed'), 'a reset of one tick'],
  ['no reset in the datapath', 'tetris.v', ...resetOf('idle'), 'a reset of one tick'],
  ['no reset in key', 'tetris.v', ...resetOf('btn_up'), 'start does nothing during a reset'],
  ['an inverted reset', TOP, '(rst)', '(!rst)', 'RAN runs from 1 to 7'],
  ['a reset that keeps the board', 'datapath.v', 'stop || resetting', 'stop', 'a reset of one tick'],
  ['a reset that keeps the score', 'datapath.v', 'rst || new_game', 'new_game', 'a reset of one tick'],
  ['a reset that keeps the timer', 'control.v', 'rst || move_down', 'move_down', 'a reset restarts the fall timer'],
  ['a reset that leaves the piece in view', 'datapath.v', "    falling <= 1'b0;\n            end else", 'end else', 'the prompt, and no piece'],
  ['a reset that keeps the step', 'datapath.v', "step <= 3'd0;\n                blocked", 'blocked', 'a reset in the middle of a lock'],
  ['a start before the wipe is over', 'control.v', ' && READY', '', 'only once the board is wiped'],

  ['speed 00 too slow', 'control.v', "2'd0: period = 4'd2", "2'd0: period = 4'd3", 'at speed 00'],
  ['speed 01 too slow', 'control.v', "2'd1: period = 4'd4", "2'd1: period = 4'd5", 'at speed 01'],
  ['speed 11 too slow', 'control.v', "2'd3: period = 4'd1", "2'd3: period = 4'd2", 'at speed 11'],
  ['the speed switches swapped', TOP, '(speed)', '({speed[0], speed[1]})', 'at speed 01'],
  ['the speed switches disconnected', TOP, '(speed)', "(2'd0)", 'at speed 01'],
  ['a beat that is a tick long', 'control.v', "BEAT_TICKS - 22'd1", 'BEAT_TICKS', 'at speed 00'],
  ['a fall that can be missed', 'control.v', 'beats >= period', 'beats == period', 'overdue at a new speed'],
  ['a timer that never stops', 'control.v', 'else if (!hold) begin', 'else begin', 'at speed 00'],
  ['a timer that a move restarts', 'control.v', 'rst || move_down', 'rst || move_down || move', 'stands still during a move'],
  ['a timer that down does not restart', 'control.v', 'rst || move_down', 'rst || (move_down && auto_down)', 'a piece falls once in FALL_TICKS'],
  ['a fall that moves nothing', 'datapath.v', 'auto_down || opcode[1]', 'opcode[1]', 'at speed 00'],
  ['a narrow fall timer', 'control.v', 'reg  [21:0] timer', 'reg  [20:0] timer', 'the fall timer is wide enough'],
  ['another fall period', TOP, "23'd6250000", "23'd625000", 'a piece falls every 0.25 s'],
  ['a press lost at a fall', 'control.v', 'hold || due', 'hold', 'is not lost'],

  ['200 for one row', 'datapath.v', "2'd0: owed <= 2'd1", "2'd0: owed <= 2'd2", 'one row scores 100'],
  ['200 for two rows', 'datapath.v', "2'd1: owed <= 2'd2", "2'd1: owed <= 2'd1", 'two rows score 300'],
  ['600 for three rows', 'datapath.v', "2'd2: owed <= 2'd2", "2'd2: owed <= 2'd3", 'three rows score 500'],
  ['rows counted as points', 'datapath.v', '.add_one (full)', '.add_one (|owed)', 'the row count is'],
  ['counts that wrap', 'tally.v', ' && !(&nines)', '', 'stop at 9999'],
  ['no carry to the thousands', 'tally.v', 'if (&nines[2:0])', "if (1'b0)", 'the counts carry'],
  ['an early carry to the hundreds', 'tally.v', '&nines[1:0]', 'nines[1]', 'the counts carry'],
  ['a start that keeps the counts', 'datapath.v', 'rst || new_game', 'rst', 'start zeroes the counts'],
  ['a game over that zeroes the counts', 'datapath.v', 'rst || new_game', 'rst || idle', 'keeps the counts'],

  ['up disconnected', ...tiedLow('btn_up'), 'up rotates'],
  ['down disconnected', ...tiedLow('btn_down'), 'down moves one row'],
  ['left disconnected', ...tiedLow('btn_left'), 'left moves one column'],
  ['right disconnected', ...tiedLow('btn_right'), 'right moves one column'],
  ['start disconnected', ...tiedLow('btn_start'), 'start begins a game'],
  ['down that also starts', TOP, '(btn_start)', '(btn_start || btn_down)', 'only start begins a game'],
  ['moves kept from between games', 'key.v', '!idle && !remove_1', '!remove_1', 'start begins a game'],
  ['moves kept through a lock', 'key.v', '!idle && !remove_1', '!idle', 'dropped when a piece locks'],
  ['a start kept from during a game', 'key.v', 'idle && !rst', '!rst', 'is not kept for later'],
  ['left before rotate', 'control.v', 'if (pending[0])', 'if (pending[0] && !pending[2])', 'in the order down, rotate, left, right'],
  ['right before left', 'control.v', 'if (pending[2])', 'if (pending[2] && !pending[3])', 'in the order down, rotate, left, right'],
  ['a press that does not wait', 'button.v', ' || (pending && !take)', '', 'presses that come together'],
  ['a held button that repeats', 'button.v', ' && !sampled', '', 'a button that is held acts once'],
  ['no debouncing', 'key.v', "(count == SAMPLE_TICKS - 20'd1)", "1'b1", 'bounce for less than the sample period'],
  ['sampling twice as often', 'key.v', "SAMPLE_TICKS - 20'd1", "SAMPLE_TICKS / 2 - 20'd1", 'sample'],
  ['no synchroniser', 'button.v', '{stages[2:0], pin}', '{4{pin}}', 'four stages'],
  ['another sample period', TOP, "20'd125000", "20'd25", 'sampled every 5 ms'],
  ['a narrow sample timer', 'key.v', 'reg  [19:0] count', 'reg  [15:0] count', 'the sample timer is wide enough'],

  ['no left wall', 'datapath.v', "{10{below_floor}}, 1'b1}", "{10{below_floor}}, 1'b0}", 'the left wall stops'],
  ['no right wall', 'datapath.v', "6'b111111", "6'b111110", 'the right wall stops'],
  ['a gap in the left wall', 'datapath.v', "6'b111111", "6'b011111", 'the left wall stops'],
  ['a low floor', 'datapath.v', "row_at >= 5'd24", "row_at > 5'd24", 'locks on the floor'],
  ['no settled cells in the way', 'datapath.v', 'row | {10{below_floor}}', '{10{below_floor}}', 'a settled cell stops a move'],
  ['a collision that is forgotten', 'datapath.v', '(blocked || |(footprint & obstacles))', '|(footprint & obstacles)', 'a settled cell stops a move'],
  ['L turning backward', 'rotation.v', 'B_3: ROTATED = B_4', 'B_3: ROTATED = B_2', 'rotates to its next orientation'],
  ['S stuck on its side', 'rotation.v', 'G_2: ROTATED = G_1', 'G_2: ROTATED = G_2', 'rotates to its next orientation'],
  ['a wrong cell in C_2', 'shape.v', "16'h0470", "16'h0170", 'in its own shape and kind'],
  ['a spawn in column 4', 'datapath.v', "m <= 4'd5;\n                    BLOCK <= NEW", "m <= 4'd4;\nBLOCK <= NEW", 'row 1, column 5'],
  ['no seventh kind', 'datapath.v', "RAN == 3'd7", "RAN == 3'd6", 'RAN runs from 1 to 7'],
  ['a next piece that never changes', 'datapath.v', 'idle || gen_random', 'idle', 'NEW_BLOCK is'],
  ['a kind that locks wrongly', 'datapath.v', '{10{BLOCK[6]}}', '{10{BLOCK[5]}}', 'KIND['],

  ['a row full without column 9', 'datapath.v', '&& &row;', '&& &row[8:0];', 'a row with a gap stays'],
  ['a row full without column 0', 'datapath.v', '&& &row;', '&& &row[9:1];', 'a row with a gap stays'],
  ['only three rows tested', 'datapath.v', '= REMOVE_FINISH[3]', '= REMOVE_FINISH[2]', 'one row scores 100'],
  ['a clear that stops short of the top', 'datapath.v', "REMOVE_2_C == 5'd0", "REMOVE_2_C == 5'd1", 'those above come down'],
  ['kinds that stay behind in a clear', 'datapath.v', 'KIND[write_row] <=', 'if (phase != COPY) KIND[write_row] <=', 'KIND['],
  ['a game over in row 4', 'datapath.v', "read_row = 5'd3", "read_row = 5'd4", 'a cell in row 4 does not end'],
  ['a game over in row 2', 'datapath.v', "read_row = 5'd3", "read_row = 5'd2", 'a cell in row 3 ends'],
  ['a game over that misses a column', 'datapath.v', 'isdie && |row', 'isdie && |row[8:0]', 'a cell in row 3 ends the game'],
  ['a wipe that stops short', 'datapath.v', "wipe_row == 5'd23", "wipe_row == 5'd22", 'wipes the board'],
  ['a game that restarts itself', 'control.v', '(STOP_FINISH) state <= S_idle', '(STOP_FINISH) state <= S_new', 'the state codes went'],
  ['no power-on state', 'control.v', 'state     = S_idle;', '', 'every output is known at power-on'],
  ['the LEDs disconnected', TOP, '(led)', '()', 'every output is known'],

  ['a tick too seldom', TOP, 'reg [1:0] divider', 'reg [2:0] divider', 'RAN runs'],
  ['a long hsync', 'vga.v', 'x >= H_SYNC_END', 'x > H_SYNC_END', 'hsync is low for pixels 656 to 751'],
  ['a long line', 'vga.v', "= 10'd48", "= 10'd49", 'hsync is low'],
  ['an inverted hsync', 'vga.v', "H_POLARITY = 1'b0", "H_POLARITY = 1'b1", 'hsync is low'],
  ['a long vsync', 'vga.v', 'y >= V_SYNC_END', 'y > V_SYNC_END', 'vsync is low for lines 490 and 491'],
  ['a long frame', 'vga.v', "V_FRONT    = 10'd10", "V_FRONT    = 10'd11", 'vsync is low'],
  ['colour in the porches', 'vga.v', "visible ? colour[3:0] : 4'd0", 'colour[3:0]', 'the porches are black'],
  ['a dark last line', 'vga.v', 'y < V_VISIBLE', "y < 10'd479", 'of line 479'],
  ['red for green', 'vga.v', 'colour[7:4]', 'colour[11:8]', 'the picture shows the tiles'],
  ['a picture one pixel late', 'tetris.v', "(10'd42)", "(10'd41)", 'the picture shows the tiles'],
  ['the well a row out', 'merge.v', "row + 5'd2", "row + 5'd3", 'well'],
  ['the piece a column out', 'merge.v', "column - 5'd10", "column - 5'd11", 'well'],
  ['no falling piece', 'merge.v', '!idle : falling', "!idle : 1'b0", 'the well shows the falling piece'],
  ['the wrong next piece', 'merge.v', '? NEW_BLOCK : BLOCK', '? BLOCK : BLOCK', 'the next piece'],
  ['a next piece between games', 'merge.v', '!idle : falling', "1'b1 : falling", 'the next piece'],
  ['settled cells in the preview', 'merge.v', ' && !in_preview', '', 'the next piece'],
  ['settled cells in the wrong colours', 'merge.v', 'view_kinds[29:20]', 'view_kinds[19:10]', 'the settled cells'],
  ['the counts swapped on the screen', 'merge.v', '{row_count, score}', '{score, row_count}', 'the picture shows the score'],
  ['a prompt during the game', 'merge.v', 'role == PROMPT && !idle', "1'b0", 'look empty during a game'],
  ['no prompt', 'merge.v', 'role == PROMPT && !idle', 'role == PROMPT', 'the prompt'],
  ['another yellow', 'merge.v', "12'hfc1", "12'hfd1", 'PALETTE is as exported'],
  ['a dot missing from a digit', 'merge.v', "20'h03ff0", "20'h03fc0", 'PATTERNS is as exported'],
  ['a wrong letter', 'merge.v', "12'hb13", "12'hb14", 'LAYOUT is as exported'],
];

// biome-ignore format: a table
export const ICE40_FAULTS: readonly (readonly [board: string, ...Fault])[] = [
  ['goboard', 'no start', 'stonefall_goboard.v', '.btn_start (btn_up)', ".btn_start (1'b0)", 'start begins a game'],
  ['goboard', 'another speed', 'stonefall_goboard.v', "(2'd0)", "(2'd1)", 'at speed 00'],
  ['icebreaker', 'no reset from the PLL', 'stonefall_icebreaker.v', '(!locked)', "(1'b0)", 'a reset of one tick'],
  ['icebreaker', 'another pixel clock', 'stonefall_icebreaker.v', "(7'd66)", "(7'd60)", 'the PLL makes 25.125 MHz'],
  ['icebreaker', 'both LEDs alike', 'stonefall_icebreaker.v', '!led_green_n', 'led_green_n', 'the LEDs show the state'],
];
