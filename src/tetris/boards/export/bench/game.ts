// The part of the test bench that tries each rule of the game.

const PLAY = `\
    // ---- The tests of the game.

    task test_power_on;
        reg [2:0] earlier;
        begin
            rule = "it waits after power-on, with an empty board and no score";
            wait_ticks(40);
            compare;
            repeat (14) begin
                earlier = dut.core.datapath.RAN;
                wait_ticks(1);
                check(dut.core.datapath.RAN == earlier % 7 + 1, "RAN runs from 1 to 7, a step on each tick");
                check(dut.core.datapath.NEW_BLOCK == {earlier - 3'd1, 4'b1000}, "NEW_BLOCK follows RAN in S_idle");
            end
            rule = "only start begins a game";
            play((UP | DOWN | LEFT | RIGHT) & ~START);
            rule = "start begins a game, with a piece at row 1, column 5";
            play(START);
        end
    endtask

    task test_buttons;
        begin
            place(E_1, 5, 5);
            rule = "left moves one column";
            play(LEFT);
            rule = "right moves one column";
            play(RIGHT);
            rule = "up rotates";
            play(UP);
            rule = "down moves one row";
            play(DOWN);
            rule = "a settled cell stops a move";
            set_cell(9, 3, 1'b1, 3'd0);
            place(D_1, 10, 4);
            play(LEFT);
        end
    endtask

    task test_several_buttons;
        integer pressed;
        begin
            rule = "presses that come together all act, in the order down, rotate, left, right";
            for (pressed = 1; pressed < 16; pressed = pressed + 1) begin
                open_well;
                play(pressed);
                // Against a wall, or under an overhang, the order tells.
                place(D_1, 10, 0);
                play(pressed);
                place(D_1, 10, 1);
                play(pressed);
                set_cell(9, 4, 1'b1, 3'd0);
                set_cell(9, 7, 1'b1, 3'd0);
                place(A_1, 9, 5);
                play(pressed);
                place(D_2, 10, 7);
                play(pressed);
            end
            rule = "a button that is held acts once, and does not change what the others do";
            for (pressed = UP; pressed <= RIGHT; pressed = pressed * 2) begin
                open_well;
                buttons = pressed;
                wait_ticks(10 * SAMPLE_TICKS);
                expect_press(pressed);
                play((UP | DOWN | LEFT) & ~pressed);
                play(RIGHT & ~pressed);
                buttons = 0;
                expect_press(0);
            end
            rule = "presses that are waiting are dropped when a piece locks";
            place(A_1, 22, 4);
            play(DOWN | UP | LEFT);
            place(A_1, 22, 0);
            play(DOWN | RIGHT);
        end
    endtask

    task wait_for_phase(input integer phase);
        while ($time / TICK % SAMPLE_TICKS != phase) wait_ticks(1);
    endtask

    task test_debouncing;
        integer pressed, phase, moves;
        for (pressed = UP; pressed <= RIGHT; pressed = pressed * 2) begin
            moves = 0;
            for (phase = 0; phase < SAMPLE_TICKS; phase = phase + 1) begin
                open_well;
                rule = "a press and a release that bounce for less than the sample period act once";
                wait_for_phase(phase);
                repeat (2) begin
                    repeat (SAMPLE_TICKS - 1) begin
                        buttons = buttons ^ pressed;
                        wait_ticks(1);
                    end
                    wait_ticks(3 * SAMPLE_TICKS);
                end
                expect_press(pressed);

                // Pulses that are a sample period apart are all missed, or at one phase look like one long press.
                rule = "a button is sampled once in SAMPLE_TICKS";
                wait_for_phase(phase);
                repeat (SAMPLE_TICKS + 2) begin
                    buttons = pressed;
                    wait_ticks(1);
                    buttons = 0;
                    wait_ticks(SAMPLE_TICKS - 1);
                end
                if (path != S_hold) moves = moves + 1;
                expect_press(path != S_hold ? pressed : 0);

                wait_for_phase(phase);
                buttons = pressed;
                wait_ticks(5);
                check(path == S_hold, "a button goes through four stages before it is sampled");
                tap(pressed);
                expect_press(pressed);
            end
            check(moves == 1, rule);
        end
    endtask

    task test_shapes;
        integer code;
        reg [6:0] block;
        for (code = 0; code < 28; code = code + 1) begin
            block = {code[4:2], 4'b1000 >> code[1:0]};
            if (cells_of(block) != 0) begin
                empty_board;
                rule = "a piece rotates to its next orientation";
                place(block, 10, 5);
                play(UP);
                rule = "a piece locks on the floor, in its own shape and kind";
                place(block, 20, 1 + code % 7);
                while (n > 1) play(DOWN);
                rule = "the left wall stops a move or a rotation";
                place(block, 10, 1);
                repeat (2) play(LEFT);
                play(UP);
                rule = "the right wall stops a move or a rotation";
                place(block, 10, 7);
                repeat (3) play(RIGHT);
                play(UP);
            end
        end
    endtask

    task expect_score(input [0:3] full);
        begin
            hundreds = 0;
            rows = 0;
            land_an_i(21, full);
            play(DOWN);
        end
    endtask

    task test_score;
        begin
            rule = "one row scores 100";
            expect_score(4'b0001);
            rule = "two rows score 300";
            expect_score(4'b0011);
            rule = "three rows score 500";
            expect_score(4'b0111);
            rule = "four rows score 800";
            expect_score(4'b1111);
        end
    endtask

    task test_clearing;
        integer i, full;
        begin
            rule = "a row with a gap stays";
            for (i = 0; i < 10; i = i + 1) begin
                empty_board;
                fill_row(23, ~(10'd1 << i));
                place(D_2, 23, i < 5 ? 7 : 1);
                play(DOWN);
            end
            rule = "full rows are cleared, and those above come down";
            for (full = 0; full < 16; full = full + 1) begin
                land_an_i(full % 2 ? 21 : 6 + full, full);
                // These have nowhere to come from in a game, but show that the very top comes down too.
                if (full == 1 || full == 8) fill_row(0, 10'h2aa);
                stage;
                play(DOWN);
            end
            rule = "a piece that lies on the floor clears its row";
            empty_board;
            fill_row(22, 10'h300);
            fill_row(23, 10'h3ff);
            place(D_2, 23, 1);
            play(DOWN);
        end
    endtask

    task test_counts;
        integer i;
        begin
            rule = "the counts carry from digit to digit, and stop at 9999";
            // Each digit is a 9 or not, in every combination.
            for (i = 0; i < 16; i = i + 1) begin
                hundreds = (i[3] ? 9000 : 8000) + (i[2] ? 900 : 800) + (i[1] ? 90 : 80) + (i[0] ? 9 : 7);
                rows = hundreds;
                land_an_i(5, 4'b0011);
                play(DOWN);
            end
        end
    endtask

    task test_game_over;
        integer column;
        begin
            rule = "a cell in row 4 does not end the game";
            lock_under(4, 0);
            for (column = 0; column < 10; column = column + 1) begin
                rule = "a cell in row 3 ends the game, which wipes the board and keeps the counts";
                hundreds = 1234;
                rows = 5678;
                lock_under(3, column);
                rule = "start zeroes the counts";
                play(START);
            end
            rule = "start does nothing during a game, and is not kept for later";
            play(START);
            lock_under(3, 0);
            rule = "rows are cleared before row 3 is tested";
            land_an_i(1, 4'b1111);
            play(DOWN);
            rule = "pieces that pile up to the top end the game";
            empty_board;
            stage;
            while (playing) play(DOWN);
            rule = "a game that has ended stays ended";
            play((UP | DOWN | LEFT | RIGHT) & ~START);
        end
    endtask

    task test_settled_cells;
        integer row;
        begin
            rule = "a move is made only if all four cells are free";
            repeat (100) begin
                if (!playing) play(START);
                empty_board;
                place_any(4 + dice % 20);
                for (row = n < 6 ? 4 : n - 2; row <= n + 3 && row < 24; row = row + 1)
                    fill_row(row, dice[9:0] & dice[19:10]);
                place(piece, n, m);
                play(UP);
                play(LEFT);
                play(RIGHT);
                play(DOWN);
            end
        end
    endtask

    task expect_fall(input integer period);
        integer took;
        reg [8*80:1] how;
        begin
            describe("a wait");
            took = waited;
            while (state == S_hold && took <= 2 * period) begin
                took = waited;
                wait_ticks(1);
            end
            // It may take a tick to see that the time is up.
            if (took != period && took != period + 1) begin
                if (state == S_hold) $sformat(how, "nothing fell in %0d ticks; FALL_TICKS is %0d", took, FALL_TICKS);
                else $sformat(how, "it fell in %0d ticks of S_hold, not %0d", took, period);
                differ(how);
            end
            settle;
            obey(DOWN);
            compare;
        end
    endtask

    task test_fall;
        begin
            open_well;
            rule = "at speed 00 a piece falls once in FALL_TICKS";
            repeat (2) expect_fall(FALL_TICKS);
            rule = "the fall timer stands still during a move, and then goes on";
            play(LEFT);
            play(UP);
            expect_fall(FALL_TICKS);
            rule = "down restarts the fall timer";
            wait_ticks(3 * FALL_TICKS / 4);
            play(DOWN);
            expect_fall(FALL_TICKS);
            rule = "a piece that the timer cannot move down locks";
            set_cell(12, 5, 1'b1, 3'd0);
            place(A_1, 10, 5);
            expect_fall(FALL_TICKS);
        end
    endtask

    task test_press_at_fall;
        integer turns;
        for (turns = 0; turns < SAMPLE_TICKS; turns = turns + 1) begin
            open_well;
            // Each move holds the timer back, so that the fall comes at another phase of the sampling.
            repeat (turns) play(UP);
            rule = "a press that comes as the piece falls is not lost";
            wait_ticks(FALL_TICKS - 8 - waited);
            describe("up, left and right near a fall");
            tap(UP | LEFT | RIGHT);
            settle;
            obey(DOWN | UP | LEFT | RIGHT);
            // The fall, 542, may come anywhere among the moves.
            if (path == 64'h2342542342342 || path == 64'h2342342542342 || path == 64'h2342342342542) due_path = path;
            compare;
        end
    endtask`;

const SPEEDS = `\
    task test_speeds;
        begin
            open_well;
            rule = "at speed 01 a piece falls once in 2 * FALL_TICKS";
            speed = 2'b01;
            expect_fall(2 * FALL_TICKS);
            rule = "at speed 10 a piece falls once in 4 * FALL_TICKS";
            speed = 2'b10;
            expect_fall(4 * FALL_TICKS);
            rule = "a piece that is overdue at a new speed falls at once";
            wait_ticks(FALL_TICKS);
            speed = 2'b11;
            describe("a switch from speed 10 to 11");
            settle;
            obey(DOWN);
            compare;
            rule = "at speed 11 a piece falls once in FALL_TICKS / 2";
            expect_fall(FALL_TICKS / 2);
            speed = 2'b00;
        end
    endtask`;

const RESET = `\
    task reset_for(input integer ticks);
        begin
            describe("a reset");
            rst = 1'b1;
            wait_ticks(ticks);
            rst = 1'b0;
            wait_ticks(3);
            playing = 1'b0;
            hundreds = 0;
            rows = 0;
            waited = 0;
            empty_board;
            forget_path;
        end
    endtask

    task test_reset;
        integer row, delay;
        begin
            rule = "a reset of one tick ends the game, wipes the board and zeroes the counts";
            open_well;
            wait_ticks(3 * FALL_TICKS / 4);
            hundreds = 1234;
            rows = 5678;
            for (row = 0; row < 24; row = row + 1) fill_row(row, 10'h3fe);
            place(E_1, 10, 5);
            reset_for(1);
            wait_ticks(30);
            compare;
            rule = "a reset restarts the fall timer";
            play(START);
            expect_fall(FALL_TICKS);

            rule = "start does nothing during a reset, or after it";
            rst = 1'b1;
            wait_ticks(10);
            tap(START);
            reset_for(20);
            wait_ticks(30);
            compare;

            for (delay = 0; delay < 130; delay = delay + (delay < 30 ? 1 : 9)) begin
                land_an_i(21, 4'b1111);
                rule = "a reset in the middle of a lock leaves nothing behind for the next game";
                tap(DOWN | LEFT);
                wait_ticks(delay);
                reset_for(1);
                if (delay % 2) begin
                    wait_ticks(30);
                    compare;
                end
                tap(START);
                repeat (30) if (state == S_idle) wait_ticks(1);
                check(dut.core.datapath.R[23] == 0, "after a reset, a game starts only once the board is wiped");
                expect_press(START);
                play(LEFT);
            end
        end
    endtask`;

export interface Controls {
  readonly hasSpeed: boolean;
  readonly hasReset: boolean;
}

export function writeGameTests({ hasSpeed, hasReset }: Controls): string {
  return [PLAY, hasSpeed && SPEEDS, hasReset && RESET].filter(Boolean).join('\n\n');
}
