const GROUND = 0x001;

/** Each hue's dark, main and light shades, four bits a channel. The first seven are the kinds A to G. */
const HUES = {
  yellow: [0xa80, 0xfc1, 0xfe8],
  orange: [0xa40, 0xf81, 0xfb7],
  blue: [0x13a, 0x36f, 0x9bf],
  cyan: [0x08a, 0x2ce, 0xaff],
  purple: [0x62a, 0xa5f, 0xdaf],
  red: [0x912, 0xf34, 0xf9a],
  green: [0x172, 0x4c4, 0xaf9],
  well: [0x224, 0x224, 0x224],
  wall: [0x012, 0x123, 0x123],
  border: [0x234, 0x468, 0x9bd],
  label: [0x123, 0x79b, 0x9bd],
  white: [0x335, 0xdde, 0xfff],
  gold: [0x420, 0xfb2, 0xfe8],
  ice: [0x035, 0x3ce, 0xaff],
} as const;

export type Hue = keyof typeof HUES;

export function hueOf(name: Hue): number {
  return Object.keys(HUES).indexOf(name);
}

/** 16 hues of four shades, in the top `bits` of each channel. */
export function paletteRom(bits: number): { width: number; contents: number[]; remarks: Map<number, string> } {
  const narrow = (colour: number): number =>
    [8, 4, 0].reduce((word, low) => (word << bits) | (((colour >> low) & 0xf) >> (4 - bits)), 0);
  const colours = Object.values(HUES).flatMap((shades) => [GROUND, ...shades].map(narrow));
  return {
    width: 3 * bits,
    contents: Array.from({ length: 16 * 4 }, (_, address) => colours[address] ?? 0),
    remarks: new Map(Object.keys(HUES).map((name, hue) => [4 * hue, name])),
  };
}
