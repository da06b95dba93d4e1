// The state code is always one of the ten.
always @* assert (led <= 4'd9);
