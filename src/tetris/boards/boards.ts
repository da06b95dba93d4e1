// Pins are from the makers' constraint files and the LiteX and Amaranth board lists. Those of a bus start at bit 0.
import type { Module } from '../../rtl/index.ts';
import { GOBOARD_HZ, goboardTop, ICEBREAKER_CRYSTAL_HZ, ICEBREAKER_HZ, icebreakerTop } from './ice40-tops.ts';
import type { BoardName, Ice40Name } from './names.ts';
import { XILINX_HZ, xilinxTop, zedboard } from './xilinx-tops.ts';

interface Common {
  readonly title: string;
  readonly top: () => Module;
  /** At the clock pin. */
  readonly clockHz: number;
  /** By port. */
  readonly pins: Readonly<Record<string, string>>;
}

export interface XilinxBoard extends Common {
  readonly family: 'xilinx';
  readonly part: string;
  /** The ports whose bank voltage a jumper sets. The rest are at 3.3 V. */
  readonly adjustable: readonly string[];
  readonly properties: Readonly<Record<string, string>>;
}

export interface Ice40Board extends Common {
  readonly family: 'ice40';
  readonly device: string;
  readonly package: string;
  readonly pixelHz: number;
}

export type Board = XilinxBoard | Ice40Board;

export const BOARDS: { readonly [Name in BoardName]: Name extends Ice40Name ? Ice40Board : XilinxBoard } = {
  zedboard: {
    family: 'xilinx',
    title: 'ZedBoard',
    top: () => zedboard,
    part: 'xc7z020clg484-1',
    clockHz: XILINX_HZ,
    adjustable: ['rst', 'btn_up', 'btn_down', 'btn_left', 'btn_right', 'btn_start', 'speed'],
    properties: {},
    pins: {
      clk: 'Y9',
      rst: 'M15',
      btn_up: 'T18',
      btn_down: 'R16',
      btn_left: 'N15',
      btn_right: 'R18',
      btn_start: 'P16',
      speed: 'F22 G22',
      vga_r: 'V20 U20 V19 V18',
      vga_g: 'AB22 AA22 AB21 AA21',
      vga_b: 'Y21 Y20 AB20 AB19',
      vga_hs: 'AA19',
      vga_vs: 'Y19',
      led: 'T22 T21 U22 U21',
    },
  },
  basys3: {
    family: 'xilinx',
    title: 'Basys 3',
    top: () => xilinxTop('stonefall_basys3', 'Basys 3'),
    part: 'xc7a35tcpg236-1',
    clockHz: XILINX_HZ,
    adjustable: [],
    properties: { CONFIG_VOLTAGE: '3.3', CFGBVS: 'VCCO' },
    pins: {
      clk: 'W5',
      rst: 'W13',
      btn_up: 'T18',
      btn_down: 'U17',
      btn_left: 'W19',
      btn_right: 'T17',
      btn_start: 'U18',
      speed: 'V17 V16',
      vga_r: 'G19 H19 J19 N19',
      vga_g: 'J17 H17 G17 D17',
      vga_b: 'N18 L18 K18 J18',
      vga_hs: 'P19',
      vga_vs: 'R19',
      led: 'U16 E19 U19 V19',
    },
  },
  icebreaker: {
    family: 'ice40',
    title: 'iCEBreaker',
    top: icebreakerTop,
    device: 'up5k',
    package: 'sg48',
    clockHz: ICEBREAKER_CRYSTAL_HZ,
    pixelHz: ICEBREAKER_HZ,
    pins: {
      clk: '35',
      btn_up_n: '10',
      btn_left: '20',
      btn_down: '19',
      btn_right: '18',
      vga_r: '4 2 47 45',
      vga_g: '43 38 34 31',
      vga_b: '3 48 46 44',
      vga_hs: '42',
      vga_vs: '36',
      led_red_n: '11',
      led_green_n: '37',
    },
  },
  goboard: {
    family: 'ice40',
    title: 'Go Board',
    top: goboardTop,
    device: 'hx1k',
    package: 'vq100',
    clockHz: GOBOARD_HZ,
    pixelHz: GOBOARD_HZ,
    pins: {
      clk: '15',
      btn_up: '53',
      btn_left: '51',
      btn_down: '54',
      btn_right: '52',
      vga_r: '36 37 40',
      vga_g: '29 30 33',
      vga_b: '28 41 42',
      vga_hs: '26',
      vga_vs: '27',
      led: '56 57 59 60',
    },
  },
};

export interface Pin {
  readonly port: string;
  /** The name that tools give this bit of the port. */
  readonly bit: string;
  readonly pin: string;
}

export function pinsOf({ pins }: Board): Pin[] {
  return Object.entries(pins).flatMap(([port, list]) =>
    list.split(' ').map((pin, index, all) => ({ port, pin, bit: all.length > 1 ? `${port}[${index}]` : port })),
  );
}
