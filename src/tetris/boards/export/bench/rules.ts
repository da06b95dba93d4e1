// The part of the test bench that knows the rules: a game of its own, which the circuit's is compared with.
import { KIND_NAMES, ORIENTATIONS, type Orientation } from '../../../rules/shapes.ts';

const OFFSETS = [-1, 0, 1, 2];

function drawingOf({ cells }: Orientation): string {
  const mark = (row: number, column: number): number => Number(cells.some(([r, c]) => r === row && c === column));
  return OFFSETS.map((row) => OFFSETS.map((column) => mark(row, column)).join('')).join('_');
}

const ALL = ORIENTATIONS.flat();
const nameAndCode = ({ name, kind, turn }: Orientation): string =>
  `${name} = 7'b${kind.toString(2).padStart(3, '0')}_${(8 >> turn).toString(2).padStart(4, '0')}`;

export const RULES = `\
    // ---- The rules. The bench plays a game of its own by them, which the circuit's must equal.

${ORIENTATIONS.map((turns) => `    localparam [6:0] ${turns.map(nameAndCode).join(', ')};`).join('\n')}

    reg [39:0] board [0:23]; // each row of KIND beside the same row of R
    reg        playing = 1'b0;
    reg [6:0]  piece = A_1, next_piece = A_1;
    integer    n = 1, m = 5;
    integer    hundreds = 0, rows = 0; // the score and the row count
    reg [63:0] due_path = S_idle;      // the states that the control unit should go through, a digit each

    // Four rows of four cells, the top left first. The pivot is the second cell of the second row.
    function [0:15] cells_of(input [6:0] block);
        case (block)
${ALL.map((orientation) => `            ${orientation.name}: cells_of = 16'b${drawingOf(orientation)};`).join('\n')}
            default: cells_of = 16'd0;
        endcase
    endfunction

    function [8*3:1] name_of(input [6:0] block);
        name_of = {"${KIND_NAMES[0]}" + {5'd0, block[6:4]}, "_", block[3] ? "1" : block[2] ? "2" : block[1] ? "3" : "4"};
    endfunction

    function [6:0] turned(input [6:0] block);
        begin
            turned = {block[6:4], block[3:0] >> 1};
            if (cells_of(turned) == 0) turned = {block[6:4], 4'b1000};
        end
    endfunction

    function fits(input [6:0] block, input integer pivot_row, input integer pivot_column);
        reg [0:15] cells;
        integer i, row, column;
        begin
            cells = cells_of(block);
            fits = cells != 0;
            for (i = 0; i < 16; i = i + 1) if (cells[i]) begin
                row = pivot_row + i / 4 - 1;
                column = pivot_column + i % 4 - 1;
                if (row < 0 || row > 23 || column < 0 || column > 9) fits = 1'b0;
                else if (board[row][column]) fits = 1'b0;
            end
        end
    endfunction

    function [15:0] decimal(input integer count);
        decimal = count / 1000 * 4096 + count / 100 % 10 * 256 + count / 10 % 10 * 16 + count % 10;
    endfunction

    task set_cell(input integer row, input integer column, input filled, input [2:0] kind);
        board[row] = board[row] & ~({4{10'd1}} << column)
            | {9'd0, kind[2], 9'd0, kind[1], 9'd0, kind[0], 10'd1} * filled << column;
    endtask

    // Fills the cells under the piece, or empties them.
    task set_piece_cells(input filled);
        reg [0:15] cells;
        integer i;
        begin
            cells = cells_of(piece);
            for (i = 0; i < 16; i = i + 1) if (cells[i]) set_cell(n + i / 4 - 1, m + i % 4 - 1, filled, piece[6:4]);
        end
    endtask

    task empty_board;
        integer row;
        for (row = 0; row < 24; row = row + 1) board[row] = 40'd0;
    endtask

    task visit(input [3:0] code);
        due_path = {due_path[59:0], code};
    endtask

    task spawn;
        begin
            playing = 1'b1;
            piece = next_piece;
            next_piece = drawn;
            n = 1;
            m = 5;
            visit(S_new);
            visit(S_hold);
        end
    endtask

    task lock;
        integer row, above, cleared;
        begin
            set_piece_cells(1'b1);
            cleared = 0;
            for (row = n - 1; row <= n + 2 && row < 24; row = row + 1) if (&board[row][9:0]) begin
                cleared = cleared + 1;
                for (above = row; above > 0; above = above - 1) board[above] = board[above - 1];
                board[0] = 40'd0;
            end
            case (cleared)
                1: hundreds = hundreds + 1;
                2: hundreds = hundreds + 3;
                3: hundreds = hundreds + 5;
                4: hundreds = hundreds + 8;
                default: ;
            endcase
            rows = rows + cleared;
            if (hundreds > 9999) hundreds = 9999;
            if (rows > 9999) rows = 9999;
            visit(S_remove_1);
            visit(S_remove_2);
            visit(S_isdie);
            if (board[3] == 0) begin
                spawn;
            end else begin
                playing = 1'b0;
                empty_board;
                visit(S_stop);
                visit(S_idle);
            end
        end
    endtask

    task try_move(input [6:0] block, input integer column);
        begin
            visit(S_move);
            if (fits(block, n, column)) begin
                piece = block;
                m = column;
                visit(S_shift);
            end
            visit(S_hold);
        end
    endtask

    // What these buttons do when they are pressed together. A fall by the timer does what DOWN does.
    task obey(input [4:0] pressed);
        if (!playing) begin
            if (|(pressed & START)) begin
                hundreds = 0;
                rows = 0;
                next_piece = dealt;
                spawn;
            end
        end else begin
            if (|(pressed & DOWN)) visit(S_down);
            if (|(pressed & DOWN) && !fits(piece, n + 1, m)) begin
                lock;
            end else begin
                if (|(pressed & DOWN)) begin
                    n = n + 1;
                    visit(S_shift);
                    visit(S_hold);
                end
                if (|(pressed & UP)) try_move(turned(piece), m);
                if (|(pressed & LEFT)) try_move(piece, m - 1);
                if (|(pressed & RIGHT)) try_move(piece, m + 1);
            end
        end
    endtask`;
