import { defineModule, type Enumeration, input, literal, output } from '../../rtl/index.ts';
import { LETTERS } from '../rules/modern/pieces.ts';
import { ORIENTATIONS, type Orientation, rotated } from '../rules/shapes.ts';

const ALL = ORIENTATIONS.flat();

/** Three bits of kind, then the orientation one-hot. */
export const blockOf = ({ kind, turn }: Orientation): number => (kind << 4) | (0b1000 >> turn);

export const BLOCKS: Enumeration<string> = {
  width: 7,
  labels: ALL.map((orientation) => ({
    name: orientation.name,
    value: blockOf(orientation),
    radix: 2,
    about: orientation.turn === 0 ? `the ${LETTERS[orientation.kind]} piece` : '',
  })),
};

function forEachBlock(describe: (orientation: Orientation) => void): Record<string, () => void> {
  return Object.fromEntries(ALL.map((orientation) => [orientation.name, () => describe(orientation)]));
}

export const shape = defineModule(
  'shape',
  'The table of shapes. It drives collision, locking and drawing alike.',
  {
    BLOCK: input(BLOCKS, 'kind and orientation'),
    cells: output(16, 'bit 4 * (row + 1) + (column + 1) is the cell at that offset from the pivot'),
  },
  (m, { BLOCK, cells }) => {
    const picture = (orientation: Orientation): number =>
      orientation.cells.reduce((bits, [row, column]) => bits | (1 << (4 * (row + 1) + column + 1)), 0);
    m.combinational('A hexadecimal digit is a row, the top one last.', () => {
      m.switch(BLOCK, {
        ...forEachBlock((orientation) => cells.set(literal(picture(orientation), 16, 16))),
        default: () => cells.set(0),
      });
    });
  },
);

export const rotation = defineModule(
  'rotation',
  "Rotation goes to the kind's next orientation, and from its last to its first.",
  { BLOCK: input(BLOCKS, 'kind and orientation'), ROTATED: output(BLOCKS, 'the same piece, turned once') },
  (m, { BLOCK, ROTATED }) => {
    m.combinational('', () => {
      m.switch(BLOCK, {
        ...forEachBlock((orientation) => ROTATED.set(rotated(orientation).name)),
        default: () => ROTATED.set(BLOCK),
      });
    });
  },
);
