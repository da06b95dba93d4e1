import {
  asInputs,
  bits,
  concat,
  defineModule,
  input,
  literal,
  mux,
  output,
  outputRegister,
  states,
  type Value,
} from '../../rtl/index.ts';
import { COLUMNS, HIDDEN_ROWS, POINTS, ROWS, SPAWN } from '../rules/constants.ts';
import { BLOCKS, rotation, shape } from './shape.ts';
import { COMMANDS, MOVE_BIT, STATUS, TICK_AND_RESET } from './signals.ts';
import { tally } from './tally.ts';

/** What the datapath shows to the display. */
export const VIEW = {
  n: outputRegister(5, "the pivot's row", SPAWN.n),
  m: outputRegister(4, "the pivot's column", SPAWN.m),
  BLOCK: outputRegister(BLOCKS, 'the falling piece: three bits of kind, then its orientation one-hot'),
  NEW_BLOCK: outputRegister(BLOCKS, 'the next piece'),
  falling: outputRegister(1, 'a piece has spawned and not yet locked'),
  score: output(16, 'hundreds of points, in decimal digits'),
  row_count: output(16, 'rows cleared, in decimal digits'),
  view_cells: outputRegister(COLUMNS, 'the row of R that the display asked for'),
  view_kinds: outputRegister(3 * COLUMNS, 'the same row of KIND'),
};

const PHASE = states({
  FETCH: 'reads the next of the four rows',
  TEST: 'sees whether it is full',
  COPY: 'moves the rows above it down, one a tick',
});

export const datapath = defineModule(
  'datapath',
  'The datapath: the board, the falling piece and the counts. It obeys commands, and never sees the state. ' +
    'It reads one row of the board a tick, into a register, so that the board can be block RAM.',
  {
    ...TICK_AND_RESET,
    ...asInputs(COMMANDS),
    ...STATUS,
    view_read: input(1, 'the display asks for a row'),
    view_row: input(5, 'which row'),
    ...VIEW,
  },
  // The builder is `h` here, since `m` is the pivot's column.
  (h, io) => {
    const { tick, rst, n, m, BLOCK, NEW_BLOCK, opcode, remove_1, remove_2, isdie, SCAN_FINISH } = io;
    const R = h.memory(
      'R',
      { width: COLUMNS, depth: ROWS, neverReadWhileWritten: true },
      'The settled cells. Row 0 is the top, and bit 0 the left column.',
    );
    const KIND = h.memory(
      'KIND',
      { width: 3 * COLUMNS, depth: 32, neverReadWhileWritten: true },
      "Each cell's kind, for colour only: bits c, 10 + c and 20 + c for column c. Rows past 23 stay 0.",
    );
    const RAN = h.register('RAN', 3, 'runs 1 to 7; the moment of a spawn picks the kind', 1);
    const step = h.register('step', 3, 'how far the present command has got');
    const row_at = h.register('row_at', 5, 'the row that was read on the last tick');
    const row = h.register('row', COLUMNS, 'that row of R');
    const row_kinds = h.register('row_kinds', 3 * COLUMNS, 'that row of KIND');
    const row_piece = h.register('row_piece', 4, "the piece's cells in that row, columns m - 1 to m + 2");
    const blocked = h.register('blocked', 1, 'a row so far has had something in the way');
    const phase = h.register('phase', PHASE, 'within remove_2');
    const REMOVE_2_C = h.register('REMOVE_2_C', 5, 'the row that is being overwritten by the one above');
    const REMOVE_FINISH = h.register('REMOVE_FINISH', 4, 'which of rows n - 1 to n + 2 are dealt with');
    const cleared = h.register('cleared', 2, 'rows that this piece has cleared');
    const owed = h.register('owed', 2, 'hundreds of points still to be counted');
    const resetting = h.register('resetting', 1, 'a reset is wiping the board');
    const wipe_row = h.register('wipe_row', 5, 'the row that a wipe has reached');

    // The piece as the command would leave it.
    const { ROTATED } = h.instance('rotation', rotation, { BLOCK }).outputs;
    const sideways = mux(opcode.bit(MOVE_BIT.left), m.minus(1), m.plus(opcode.bit(MOVE_BIT.right).widen(4)));
    const falls = io.auto_down.or(opcode.bit(MOVE_BIT.down));
    const try_n = h.wire('try_n', n.plus(falls.widen(5)), "the pivot's row after the move");
    const try_m = h.wire('try_m', sideways, 'its column, which is 15 past the left wall');
    const try_BLOCK = h.wire(
      'try_BLOCK',
      mux(opcode.bit(MOVE_BIT.rotate), ROTATED, BLOCK),
      'its orientation after the move',
    );
    const { cells } = h.instance('shape', shape, { BLOCK: try_BLOCK }).outputs;

    // A scan reads the piece's four rows on steps 0 to 3, and deals with each a tick later.
    const floor = h.wire('below_floor', row_at.ge(ROWS), 'the row that was read is outside the board');
    const footprint = h.wire(
      'footprint',
      row_piece.widen(17).shiftLeft(try_m),
      'row_piece in place: column c is bit c + 1',
    );
    const solid = row.or(floor.repeat(COLUMNS));
    const obstacles = h.wire(
      'obstacles',
      concat(bits('111111'), solid, bits('1')),
      'the settled cells, walls and floor, likewise',
    );
    const scanning = h.wire('scanning', io.move.or(io.move_down, remove_1, isdie), "the piece's rows are being read");
    const full = h.wire('full', phase.is('TEST').and(row.all()), 'a full row has been found');
    const kept = phase.is('TEST').and(full.not());
    const copied = phase.is('COPY').and(REMOVE_2_C.eq(0));
    const row_done = h.wire('row_done', kept.or(copied), 'one of the four rows is dealt with');
    const wiping = h.wire('wiping', io.stop.or(resetting), 'the board is being emptied, a row a tick');

    const read_row = h.wire('read_row', 5, 'the row to read on this tick');
    h.combinational('Above row 0 comes row 31, which is empty.', () => {
      h.if(isdie, () => read_row.set(HIDDEN_ROWS - 1))
        .elseIf(phase.isNot('FETCH'), () => read_row.set(row_at.minus(1)))
        .else(() => read_row.set(try_n.plus(step.widen(5)).minus(1)));
    });

    const stamp = h.wire('stamp', mux(remove_1, footprint.slice(COLUMNS, 1), 0), 'the cells that lock in this row');
    const hasRow = remove_1.and(step.ne(0), SCAN_FINISH.not(), floor.not());
    const locking = h.wire('locking', hasRow, 'a row of the piece is being written');
    const writing = h.wire('writing', wiping.or(locking, phase.is('COPY')), 'R and KIND take a row on this tick');
    const write_row = h.wire('write_row', mux(wiping, wipe_row, mux(remove_1, row_at, REMOVE_2_C)), 'which row');
    const plane = (bit: number): Value => stamp.and(BLOCK.bit(4 + bit).repeat(COLUMNS));
    const stamp_kinds = h.wire('stamp_kinds', concat(plane(2), plane(1), plane(0)), 'stamp, as a word of KIND');

    io.READY.set(resetting.not());
    SCAN_FINISH.set(step.eq(5));
    io.MOVE_ABLE.set(io.move.and(blocked.not()));
    io.DOWN_ABLE.set(io.move_down.and(blocked.not()));
    io.SHIFT_FINISH.set(io.shift.and(step.eq(1)));
    io.REMOVE_2_FINISH.set(REMOVE_FINISH.bit(3));
    io.DIE_TRUE.set(isdie.and(row.any()));
    io.STOP_FINISH.set(wipe_row.eq(ROWS - 1));

    h.clocked('The board: one port that writes, and two that read.', { enable: tick }, () => {
      h.if(writing, () => {
        R.write(write_row, mux(wiping, 0, row.or(stamp)));
        KIND.write(write_row, mux(wiping, 0, row_kinds.or(stamp_kinds)));
      });
      h.if(io.hold.and(wiping.not()), () => {
        row_at.set(read_row);
        row.set(R.at(read_row));
        row_kinds.set(KIND.at(read_row));
        row_piece.set(cells.field(step.slice(1, 0), 4));
      });
      h.note('The display asks for many ticks, so it can skip one on which its row is written.');
      h.if(io.view_read.and(writing.and(write_row.eq(io.view_row)).not()), () => {
        io.view_cells.set(R.at(io.view_row));
        io.view_kinds.set(KIND.at(io.view_row));
      });
    });

    h.clocked(
      'RAM has no reset, so a wipe goes through all its rows, however short the reset was.',
      { enable: tick },
      () => {
        h.if(wiping, () => wipe_row.set(mux(io.STOP_FINISH, 0, wipe_row.plus(1))));
        h.if(rst, () => resetting.set(1)).elseIf(io.STOP_FINISH, () => resetting.set(0));
      },
    );

    h.clocked('The pieces.', { enable: tick, reset: rst }, () => {
      RAN.set(mux(RAN.eq(7), 1, RAN.plus(1)));
      h.if(io.idle.or(io.gen_random), () => NEW_BLOCK.set(concat(RAN.minus(1), bits('1000'))));
      h.if(io.gen_random, () => {
        n.set(SPAWN.n);
        m.set(SPAWN.m);
        BLOCK.set(NEW_BLOCK);
        io.falling.set(1);
      }).elseIf(io.shift.and(step.eq(0)), () => {
        n.set(try_n);
        m.set(try_m);
        BLOCK.set(try_BLOCK);
      });
      h.if(remove_2, () => io.falling.set(0));
    });

    // With a one-tick shift, a move would take seven ticks, and no move would change which kind comes next.
    h.clocked(
      'A scan takes six ticks and a shift two, so each move puts RAN one further on.',
      { enable: tick, reset: rst },
      () => {
        const finished = SCAN_FINISH.or(io.SHIFT_FINISH, io.REMOVE_2_FINISH);
        const advancing = scanning.or(io.shift, row_done);
        h.if(finished, () => step.set(0)).elseIf(advancing, () => step.set(step.plus(1)));
        blocked.set(step.ne(0).and(blocked.or(footprint.and(obstacles).any())));
      },
    );

    h.clocked('Clearing: rows n - 1 to n + 2, in that order.', { enable: tick, reset: rst.or(remove_2.not()) }, () => {
      h.switch(phase, {
        FETCH: () => h.if(io.REMOVE_2_FINISH.not(), () => phase.set('TEST')),
        TEST: () => {
          REMOVE_2_C.set(row_at);
          h.if(full, () => {
            cleared.set(cleared.plus(1));
            phase.set('COPY');
          });
        },
        COPY: () => REMOVE_2_C.set(REMOVE_2_C.minus(1)),
      });
      h.if(row_done, () => {
        REMOVE_FINISH.set(concat(REMOVE_FINISH.slice(2, 0), bits('1')));
        phase.set('FETCH');
      });
    });

    const worth = (rows: number): Value => literal((POINTS[rows + 1] - POINTS[rows]) / 100, 2);
    h.clocked(
      'Each row adds what it is worth beyond those before it, a hundred a tick.',
      { enable: tick, reset: rst },
      () => {
        h.if(full, () => {
          h.switch(cleared, Object.fromEntries([0, 1, 2, 3].map((rows) => [rows, () => owed.set(worth(rows))])));
        }).elseIf(owed.any(), () => owed.set(owed.minus(1)));
      },
    );

    const clear = h.wire('zero_counts', rst.or(io.new_game), 'the score and the row count go back to 0');
    h.instance('score_tally', tally, { tick, clear, add_one: owed.any(), digits: io.score });
    h.instance('row_tally', tally, { tick, clear, add_one: full, digits: io.row_count });
  },
);
