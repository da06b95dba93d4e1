// The part of the test bench that works the circuit: it sets positions up, presses buttons, and compares.

function setTally(tally: string, count: string): string {
  const at = `dut.core.datapath.${tally}`;
  return `{${at}.thousands, ${at}.hundreds,
             ${at}.tens, ${at}.units} = decimal(${count});`;
}

/** `ledsAreRight` is a condition in Verilog. */
export function writePlayer(ledsAreRight: string): string {
  return `\
    // ---- Working the circuit.

    reg [63:0]   path = S_idle; // the states that the control unit has gone through since the last comparison
    integer      waited = 0;    // its ticks in S_hold since it was last in S_down
    reg [8*80:1] rule;          // the one that is being tested
    reg [8*80:1] action = "before any press";
    reg [31:0]   dice = 1;

    task roll;
        begin
            dice = dice ^ dice << 13;
            dice = dice ^ dice >> 17;
            dice = dice ^ dice << 5;
        end
    endtask

    task wait_ticks(input integer count);
        repeat (count) begin
            #TICK;
            if (state !== path[3:0]) path = {path[59:0], state};
            if (state == S_hold) waited = waited + 1;
            if (state == S_down) waited = 0;
            if (state == S_new) begin
                dealt = dut.core.datapath.NEW_BLOCK;
                drawn = {dut.core.datapath.RAN - 3'd1, 4'b1000};
            end
            if ((${ledsAreRight}) !== 1'b1) fail("the LEDs show the state");
        end
    endtask

    // Waits until the control unit has nothing more to do.
    task settle;
        integer ticks, quiet;
        begin
            quiet = 0;
            for (ticks = 0; ticks < 500 && quiet < SAMPLE_TICKS + 2; ticks = ticks + 1) begin
                wait_ticks(1);
                quiet = state === S_hold || state === S_idle ? quiet + 1 : 0;
            end
        end
    endtask

    task differ(input [8*80:1] how);
        begin
            $display("At %0d ns it is not true that %0s:", $time, rule);
            $display("    %0s,", action);
            $display("    %0s", how);
            conclude(1'b0);
        end
    endtask

    // Compares the circuit's game with the bench's.
    task compare;
        integer row;
        reg [8*80:1] how;
        begin
            how = 0;
            for (row = 0; row < 24; row = row + 1) begin
                if (dut.core.datapath.R[row] !== board[row][9:0])
                    $sformat(how, "R[%0d] is %b, not %b", row, dut.core.datapath.R[row], board[row][9:0]);
                else if (dut.core.datapath.KIND[row] !== board[row][39:10] && how == 0)
                    $sformat(how, "KIND[%0d] is %h, not %h", row, dut.core.datapath.KIND[row], board[row][39:10]);
            end
            // Of several differences, the last here is told.
            if (dut.core.row_count !== decimal(rows))
                $sformat(how, "the row count is %0h, not %0d", dut.core.row_count, rows);
            if (dut.core.score !== decimal(hundreds))
                $sformat(how, "the score is %0h, not %0d", {dut.core.score, 8'h00}, 100 * hundreds);
            if (playing && dut.core.datapath.NEW_BLOCK !== next_piece)
                $sformat(how, "NEW_BLOCK is %b, not %b", dut.core.datapath.NEW_BLOCK, next_piece);
            if (playing && dut.core.datapath.BLOCK !== piece)
                $sformat(how, "BLOCK is %b, not %b (%s)", dut.core.datapath.BLOCK, piece, name_of(piece));
            if (playing && (dut.core.datapath.n !== n || dut.core.datapath.m !== m))
                $sformat(how, "(n, m) is (%0d, %0d), not (%0d, %0d)", dut.core.datapath.n, dut.core.datapath.m, n, m);
            if (path !== due_path) $sformat(how, "the state codes went %0h, not %0h", path, due_path);
            if (how != 0) differ(how);
            forget_path;
        end
    endtask

    task forget_path;
        begin
            path = state;
            due_path = playing ? S_hold : S_idle;
        end
    endtask

    // Puts the bench's game into the circuit, to save playing up to it.
    task stage;
        integer row;
        begin
            for (row = 0; row < 24; row = row + 1)
                {dut.core.datapath.KIND[row], dut.core.datapath.R[row]} = board[row];
            dut.core.datapath.BLOCK = piece;
            dut.core.datapath.NEW_BLOCK = next_piece;
            dut.core.datapath.n = n;
            dut.core.datapath.m = m;
            ${setTally('score_tally', 'hundreds')}
            ${setTally('row_tally', 'rows')}
        end
    endtask

    task place(input [6:0] block, input integer row, input integer column);
        begin
            piece = block;
            n = row;
            m = column;
            set_piece_cells(1'b0);
            stage;
        end
    endtask

    task describe(input [8*32:1] event_name);
        if (playing) $sformat(action, "after %0s with %s at (n, m) = (%0d, %0d)", event_name, name_of(piece), n, m);
        else $sformat(action, "after %0s between games", event_name);
    endtask

    // The shortest press that is sure to be sampled.
    task tap(input [4:0] pressed);
        begin
            buttons = buttons | pressed;
            wait_ticks(SAMPLE_TICKS);
            buttons = buttons & ~pressed;
        end
    endtask

    // Checks that the circuit has done, or now does, what one press of these buttons asks.
    task expect_press(input [4:0] pressed);
        begin
            if (pressed == 0) describe("no new press");
            else if (pressed == START && (!playing || START != UP)) describe("start");
            else if (pressed == UP) describe("up");
            else if (pressed == DOWN) describe("down");
            else if (pressed == LEFT) describe("left");
            else if (pressed == RIGHT) describe("right");
            else describe("several buttons at once");
            settle;
            obey(pressed);
            compare;
        end
    endtask

    task play(input [4:0] pressed);
        begin
            tap(pressed);
            expect_press(pressed);
        end
    endtask

    // A game is on, with a T in an empty well, and the fall timer has just restarted.
    task open_well;
        begin
            if (!playing) play(START);
            empty_board;
            place(E_1, 9, 5);
            play(DOWN);
        end
    endtask

    // Any seven kinds in the chosen cells of a row.
    task fill_row(input integer row, input [9:0] cells);
        integer column;
        begin
            roll;
            for (column = 0; column < 10; column = column + 1)
                set_cell(row, column, cells[column], dice[3 * column +: 3] % 7);
        end
    endtask

    // Any piece in any orientation, with its pivot in or near a row.
    task place_any(input integer row);
        reg [39:0] kept [0:23];
        integer i;
        begin
            for (i = 0; i < 24; i = i + 1) kept[i] = board[i];
            empty_board;
            piece = 7'd0;
            while (!fits(piece, n, m)) begin
                roll;
                piece = {dice[2:0], 4'd1 << dice[4:3]};
                n = row + dice[15:8] % 6 - 3;
                m = dice[23:16] % 10;
                if (n < 1) n = 1;
            end
            for (i = 0; i < 24; i = i + 1) board[i] = kept[i];
            place(piece, n, m);
        end
    endtask

    // An upright I has landed with its pivot in this row. Of its four rows, from the top, it completes those in
    // \`full\`. The others lack one cell.
    task land_an_i(input integer pivot_row, input [0:3] full);
        integer row, column;
        begin
            if (!playing) play(START);
            empty_board;
            column = dice % 10;
            for (row = 8; row < 24; row = row + 1) fill_row(row, dice[9:0] & dice[19:10]);
            for (row = 0; row < 4; row = row + 1)
                fill_row(pivot_row - 1 + row, full[row] ? 10'h3ff : ~(10'd1 << (column + 1 + dice % 9) % 10));
            if (pivot_row < 21) set_cell(pivot_row + 3, column, 1'b1, 3'd0);
            place(D_1, pivot_row, column);
        end
    endtask

    // The next piece locks with a cell in this row and column.
    task lock_under(input integer row, input integer column);
        begin
            if (!playing) play(START);
            empty_board;
            fill_row(23, 10'h3f0);
            set_cell(row, column, 1'b1, 3'd1);
            place(A_1, 22, 0);
            play(DOWN);
        end
    endtask`;
}
