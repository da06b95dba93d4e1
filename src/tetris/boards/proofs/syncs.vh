// A line is 3,200 clocks and a frame 525 lines, whatever the buttons and switches do. The horizontal sync is low for
// pixels 656 to 751, the vertical one for lines 490 and 491, and the colours are 0 outside 640 x 480.

// Where the pins are in the frame, counted from the clock alone. The first pixel of line 480 comes after four clocks.
reg [11:0] clocks = 12'd3196;
reg [9:0]  line = 10'd479;
wire [9:0] pixel = clocks[11:2];

always @(posedge clk) begin
    clocks <= clocks == 12'd3199 ? 12'd0 : clocks + 12'd1;
    if (clocks == 12'd3199) line <= line == 10'd524 ? 10'd0 : line + 10'd1;
end

always @* begin
    assert (vga_hs == !(pixel >= 656 && pixel <= 751));
    assert (vga_vs == !(line == 490 || line == 491));
    if (pixel >= 640 || line >= 480) assert ({vga_r, vga_g, vga_b} == 12'd0);
end

// What carries the induction: the beam is one pixel ahead of the pins.
always @* begin
    assert (pixel < 800 && line < 525);
    assert (divider == clocks[1:0] && tick == (divider == 2'd3));
    assert (core.vga.x == (pixel == 799 ? 0 : pixel + 1));
    assert (core.vga.y == (pixel < 799 ? line : line == 524 ? 0 : line + 1));
end
