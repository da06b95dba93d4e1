// The pivot stays inside the 24 x 10 matrix, whatever the buttons and switches do and whatever is on the board.
always @* assert (core.datapath.n < 24 && core.datapath.m < 10);

// What carries the induction: every shape covers its pivot, and a scan tests that cell on its third tick.
localparam S_idle = 0, S_hold = 2, S_move = 3, S_shift = 4, S_down = 5, S_remove_2 = 7, S_isdie = 8, S_stop = 9;
wire [2:0]  step = core.datapath.step;
wire        testing = led == S_move || led == S_down;
wire        try_inside = core.datapath.try_n < 24 && core.datapath.try_m < 10;
wire [15:0] own_cells;

shape own_shape (.BLOCK(core.datapath.BLOCK), .cells(own_cells));

always @* begin
    assert (led <= S_stop && core.datapath.RAN != 0);
    assert (core.datapath.NEW_BLOCK[6:4] != 7 && core.datapath.NEW_BLOCK[3:0] == 4'b1000);
    assert (own_cells[5] && core.datapath.cells[5]);
    if (led != S_idle) assert (!core.datapath.resetting);
    if (led != S_remove_2 && !(led == S_isdie && step == 0)) assert (!core.datapath.phase && !core.datapath.REMOVE_FINISH);
    if (led <= S_hold || led == S_stop) assert (step == 0);
    if (testing) assert (step <= 5);
    if (testing && step == 2) assert (core.datapath.row_at == core.datapath.try_n && core.datapath.row_piece[1]);
    if (testing && step > 2) assert (core.datapath.blocked || try_inside);
    if (led == S_shift) assert (step == 1 || (step == 0 && try_inside));
end
