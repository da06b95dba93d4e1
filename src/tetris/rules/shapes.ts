// Classic's pieces. This one table drives collision, locking and drawing, in the plain rules and in the circuit.

/** Kinds A to G, which are the shapes O, L, J, I, T, Z and S. */
export type Kind = 0 | 1 | 2 | 3 | 4 | 5 | 6;

export const KIND_NAMES = 'ABCDEFG';

/** An offset from the pivot, rows growing downward. Both parts are -1 to 2. */
export type Offset = readonly [row: number, column: number];

export interface Orientation {
  /** Such as `B_2`. */
  readonly name: string;
  readonly kind: Kind;
  /** 0 for the orientation that a piece spawns in. */
  readonly turn: number;
  readonly cells: readonly Offset[];
}

// Each kind's orientations in the order of rotation, side by side. `O` is the pivot.
const DRAWINGS = [
  `....
   .O#.
   .##.
   ....`,
  `.#.. ..#. ##.. ....
   .O.. #O#. .O.. #O#.
   .##. .... .#.. #...
   .... .... .... ....`,
  `.#.. .... .##. #...
   .O.. #O#. .O.. #O#.
   ##.. ..#. .#.. ....
   .... .... .... ....`,
  `.#.. ....
   .O.. #O##
   .#.. ....
   .#.. ....`,
  `.#.. .#.. .... .#..
   #O#. #O.. #O#. .O#.
   .... .#.. .#.. .#..
   .... .... .... ....`,
  `..#. ##..
   .O#. .O#.
   .#.. ....
   .... ....`,
  `.#.. .##.
   .O#. #O..
   ..#. ....
   .... ....`,
].map((drawing) => drawing.split(/\n */));

/** By kind, then by turn. */
export const ORIENTATIONS: readonly (readonly Orientation[])[] = DRAWINGS.map((lines, kind) =>
  lines[0].split(' ').map((_, turn) => ({
    name: `${KIND_NAMES[kind]}_${turn + 1}`,
    kind: kind as Kind,
    turn,
    cells: lines.flatMap((line, row) =>
      [...line.split(' ')[turn]].flatMap((mark, column): Offset[] => (mark === '.' ? [] : [[row - 1, column - 1]])),
    ),
  })),
);

export function rotated({ kind, turn }: Orientation): Orientation {
  return ORIENTATIONS[kind][(turn + 1) % ORIENTATIONS[kind].length];
}
