// As in `verilog-cases.ts`, but Icarus takes few of these. Verilator takes them all.
const point = 'typedef struct packed { logic signed [3:0] x; logic [1:0] y, z; } point;';

export const SYSTEM_VERILOG_CASES = [
  {
    name: 'arguments by name',
    body: `function automatic [7:0] less (input [7:0] u, v); return u - v; endfunction
    task automatic put; output [7:0] to; input [7:0] from, mask; to = from ^ mask; endtask
    always_comb put(.mask(less(a, .v(4'd15 + 4'd1))), .from(less(.v(less(.v(a >> 1), .u(b))), .u(a))), .to(y));`,
    plain: "assign y = (a - (b - (a >> 1))) ^ (a - 8'd16);",
  },
  {
    name: 'array ports',
    body: 'logic [3:0] m [1:0][0:2]; s@@ u (.*); t@@ v (.g(m), .b, .y);',
    before: `module s@@ (input clk, input [7:0] a, output logic [3:0] m [2][3]); always_ff @(posedge clk) m[a[0]][a[2:1] % 3] <= a[7:4]; endmodule
    module t@@ (input logic [3:0] g [0:1][2:0], input [7:0] b, output [7:0] y); assign y = {g[b[0]][b[1]], g[1][2][3:1], g[0][0][b[3:2]]}; endmodule`,
  },
  {
    name: 'a write outside a row of a vector',
    body: 'logic [7:0] m [3][3], n [3][3]; always_ff @(posedge clk) begin m[a[0]][a[2:1]] <= b; n <= m; end assign y = n[b[0]][b[1]];',
    plain:
      "logic [7:0] m [4][4], n [4][4]; always_ff @(posedge clk) begin m[a[0]][a[2:1]] <= b; n <= m; end assign y = n[{1'b0, b[0]}][{1'b0, b[1]}];",
  },
  {
    name: 'rows that loops write, at indexes that are signals',
    body: `logic [3:0] m [3:0][0:2], n [3:0][0:2]; logic [1:0] to;
    always_ff @(posedge clk) begin
      n = m; to = a[1:0];
      for (int r = 0; r < 4; r++) if (b[r]) begin
        for (int c = 0; c < 3; c++) if (a[c + 2]) n[to][c] = m[r][c] + b[7:4];
        to--;
      end
      for (int c = 0; c < 2; c++) begin n[to][c] = n[to][c] ^ a[7:4]; end
      for (int c = 0; c < 2; c++) begin n[to][c][0] = b[c]; to++; end
      for (int c = 0; c < 2; c++) n[b[1:0]][c + a[5]][3:2] = a[7:6];
      m <= n;
    end
    assign y = {m[a[1:0]][b[1:0] % 3], m[b[3:2]][2]};`,
  },
  {
    name: 'variables of nested loops, of which one outlasts the clock',
    body: `always_ff @(posedge clk) begin
      logic [7:0] sum; y <= sum;
      for (int i = 0; i < 2; i++) for (int j = 0; j < 2; j++) if (a[2 * i + j]) begin automatic int k = b + j; sum += k << i; end
    end`,
  },
  {
    name: 'rows and slices',
    body: "logic [7:0] m [0:3][2]; always_ff @(posedge clk) begin m[1:3] <= m[0:2]; m[0] <= '{a, b}; end assign y = m[a[1:0]][b[0]];",
  },
  {
    name: 'an array as a parameter and an argument',
    body: "localparam [7:0] P [0:3] = '{1, 20, 8'hf0, 7}; localparam int Q [2][2] = '{'{-1, 2}, '{3, -4}}; function [7:0] f(input [7:0] g [0:3], input [1:0] i); f = g[i]; endfunction assign y = f(P, a[1:0]) + P[1][4:2] + (Q[b[0]][b[1]] < 0) + $size(P);",
  },
  {
    name: 'a parameter of an array is given',
    body: "localparam logic [7:0] P [2] = '{5, 9}; s@@ #(.P(P)) u (a, y);",
    before:
      "module s@@ #(parameter logic [7:0] P [2] = '{1, 2}) (input [7:0] a, output [7:0] y); assign y = P[a[0]] + a; endmodule",
  },
  {
    name: 'patterns',
    body: "logic [7:0] m [3:0] = '{1, 2, 3, 4}, n [2][2] = '{'{6, 7}, '{8, 9}}; always_ff @(posedge clk) if (rst) begin m <= '{1: b, default: '1}; n <= '{2{'{a, 3}}}; end else begin m[a[1:0]] <= b; n[a[2]][a[3]] <= a; end assign y = m[b[1:0]] + n[b[2]][b[3]];",
  },
  {
    name: 'a pattern that reads its target',
    body: "logic [7:0] m [2]; always_comb begin m = {a, b}; if (a[0]) m = '{m[1], m[0]}; y = m[0] - 2 * m[1]; end",
    plain: 'assign y = a[0] ? b - 2 * a : a - 2 * b;',
  },
  {
    name: 'packed dimensions',
    body: "logic [0:3][1:0] p; logic [1:0][0:1][1:0] q; localparam logic [1:0][3:0] K = '{3, 12}; assign p = a; always_ff @(posedge clk) q[b[0]][b[1]] <= p[b[3:2]]; assign y = q ^ {K[a[0]], p[1:2]};",
  },
  {
    name: 'structs',
    body: `${point} point m [2], n; struct packed { logic [7:0] v; point p; } s; always_ff @(posedge clk) begin m[a[0]].x <= b[3:0]; m[a[1]].z <= b[5:4]; end always_comb begin n = '{y: 1, z: b[1:0], x: -2}; s.p = m[b[0]]; s.v = s.p.x + n.x; end assign y = s.v + n + s.p.z;`,
  },
  {
    name: 'enums',
    body: "typedef enum logic [1:0] {A, B = 2, C} state; state s, m [2]; enum {P, Q} t = Q, u; always_ff @(posedge clk) begin unique case (s) A: s <= B; B: s <= a[0] ? C : B; default: s <= state'({a[1], 1'b0}); endcase m[a[0]] <= s; t <= t == P ? Q : P; u <= t; end assign y = {s, m[b[0]], t == Q, u == Q, 2'b0};",
  },
  {
    name: 'packages',
    body: 'import p@@::*; localparam K = 1; colour c; assign c = a[0] ? RED : p@@::BLUE; s@@ u (c, b, y[3:0]); assign y[7:4] = twice(a) + K + T[b[0]];',
    before: `package q@@; parameter K = 5; endpackage package p@@; localparam K = q@@::K + 1; typedef enum logic [1:0] {RED = 1, BLUE} colour; localparam int T [2] = '{3, 8};
    function automatic logic [7:0] twice(logic [7:0] x); return 2 * x + K; endfunction endpackage
    module s@@ import p@@::colour; (input colour c, input [7:0] b, output [3:0] y); assign y = b + c + q@@::K; endmodule`,
  },
  {
    name: 'return',
    body: 'function automatic int first(input [7:0] x); if (x == 0) return 99; for (int i = 0; i < 4; i++) for (int j = 0; j < 2; j++) begin automatic int k = 2 * i + j; if (x[k]) return k; end return 77; endfunction localparam K = first(8); assign y = first(a & b) + K;',
  },
  {
    name: 'break and continue',
    body: 'always_comb begin y = 0; for (int i = 0; i < 8; i++) begin if (b[i]) continue; y += 1; if (a[i]) break; y += 16; end end',
  },
  {
    name: 'variables in a block',
    body: 'always_ff @(posedge clk) begin static logic [7:0] kept = 3; automatic logic [7:0] fresh = 3; automatic int zero; kept += a; fresh += b; zero++; y <= kept + fresh + zero; end',
    plain: 'logic [7:0] kept = 3; always_ff @(posedge clk) begin kept = kept + a; y <= kept + b + 4; end',
  },
  {
    name: 'foreach',
    body: 'logic [7:0] m [2:0][2]; always_comb begin y = 0; foreach (m[i, j]) begin m[i][j] = a + i; y = 3 * y + m[i][j] + j; end end',
  },
  {
    name: 'inside',
    body: "always_comb begin y = 0; if (a[0]) y[0] = a + 1 inside {2, [10:99]} && b[0]; y[1] = a ==? 8'b0???_1x?0; y[2] = logic'(b); case (b) inside [0:50], 99: y[7:4] = 1; 8'b1?1?????: y[7:4] = 2; default y[7:4] = a[3:0]; endcase end",
  },
  {
    name: 'casts',
    body: "localparam W = 4; logic signed [7:0] s; assign s = b; assign y = {1'b1, 4'd1 + W'(a), a[3:0] == ~4'(~a), 4'(s) < 0, 1'b0} + -3'(b);",
  },
  {
    name: 'casts in a package, a header, a loop, a constant function and a reset',
    body: `localparam K = p@@::wrap(21); localparam [7:0] J = {1'b1, ~3'(K)}; logic [7:0] r, n;
    s@@ #(.N(-2)) u (.a(3'(a >> 1)), .y(n));
    always_ff @(posedge clk, posedge rst) if (rst) r <= {1'b1, ~2'(K)}; else begin
      for (int i = 0; i < 4'(20); i++) if (2'(a) == ~2'(i)) r <= r + {1'b1, 2'(i) + 2'd3} + p@@::wrap(b);
      case (b[1:0]) ~2'(K): r <= 8'(4'd15 + 4'd2); 2'(4): r <= 6'('1); endcase
    end
    assign y = r + J + n;`,
    before: `package p@@; localparam W = 3; function automatic [7:0] wrap(input int x); return {1'b1, W'(x) + 3'd6}; endfunction endpackage
    module s@@ #(parameter N = 0, parameter M = {1'b1, ~2'(N)}) (input [4'(18):0] a, output [7:0] y); assign y = M + a + (4'(N) < 0); endmodule`,
  },
  {
    name: 'typedefs as ports of a function',
    body: 'typedef enum logic [1:0] {A, B, C} e; function [7:0] f(e p, input [7:0] q); f = q - p; endfunction assign y = f(a[0] ? B : C, b);',
  },
  {
    name: 'assertions',
    body: 'always_ff @(posedge clk) begin y <= a; sane: assert (a >= 0) else $error("no"); end assert property (@(posedge clk) rst |-> rst);',
  },
];
