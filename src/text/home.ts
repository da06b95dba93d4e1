import type { Catalog } from './language.ts';

const en = {
  headline: 'Two classic games, built down to the wire.',
  lede: 'Straight from the hardware lab to your browser. No account, and nothing to install.',
  tetris: {
    title: 'Tetris',
    kind: 'Game and circuit',
    picture: 'A monitor showing a Tetris well, with a piece falling toward a gap',
    pitch: 'Play it the modern way, or open the lab, where the game is a digital circuit that you can stop and probe.',
    facts: [
      ['Modes', '4'],
      ['Clock', '100 MHz'],
      ['Control', '10 states'],
    ],
    play: 'Play Tetris',
    lab: 'FPGA lab',
  },
  gomoku: {
    title: 'Gomoku',
    kind: 'Five in a row',
    picture: 'A wooden board, on which black has made five in a row',
    pitch: 'Play a real engine, or a friend here or online, with the speaker and seven-segment display of a DOS PC.',
    facts: [
      ['Board', '15 × 15'],
      ['Engine', '8 levels'],
      ['Rules', '3, with renju'],
    ],
    play: 'Play now',
    choose: 'Choose a game',
    invite: 'Play online',
    join: 'Join',
  },
};

export const homeText: Catalog<typeof en> = {
  en,
  zh: {
    headline: '两款经典游戏，从每一根线搭起。',
    lede: '把硬件实验课搬进浏览器。不用注册，不用安装，打开就能玩。',
    tetris: {
      title: '俄罗斯方块',
      kind: '游戏与电路',
      picture: '显示器上的俄罗斯方块，一个方块正落向缺口',
      pitch: '按现代规则畅玩，或者走进实验室：在那里，整个游戏是一套数字电路，可以随时暂停、探查。',
      facts: [
        ['模式', '4 种'],
        ['时钟', '100 MHz'],
        ['控制器', '10 个状态'],
      ],
      play: '开始游戏',
      lab: 'FPGA 实验室',
    },
    gomoku: {
      title: '五子棋',
      kind: '五子连珠',
      picture: '木质棋盘，黑棋已连成五子',
      pitch: '挑战真正的博弈引擎，或与朋友同屏、联机对弈。DOS 时代的蜂鸣器和七段数码管，一样都不少。',
      facts: [
        ['棋盘', '15 × 15'],
        ['引擎', '8 级难度'],
        ['规则', '3 种，含禁手'],
      ],
      play: '马上开局',
      choose: '自选对局',
      invite: '联机对弈',
      join: '加入',
    },
  },
};
