// The words of Tetris that the browser and the terminal share.
import type { Catalog } from './language.ts';

const LINES = ['', 'Single', 'Double', 'Triple', 'Tetris'];

const en = {
  modes: { marathon: 'Marathon', sprint: 'Sprint', ultra: 'Ultra', classic: 'Classic' },
  goals: {
    marathon: '150 lines, faster every ten',
    sprint: '40 lines, against the clock',
    ultra: 'Two minutes, for the score',
    classic: 'The circuit’s rules: one press, one move',
  },
  actions: {
    left: 'Left',
    right: 'Right',
    softDrop: 'Soft drop',
    hardDrop: 'Hard drop',
    clockwise: 'Turn right',
    anticlockwise: 'Turn left',
    halfTurn: 'Turn 180°',
    hold: 'Hold',
    pause: 'Pause',
    restart: 'Restart',
    nextMode: 'Next mode',
  },
  figures: {
    score: 'Score',
    level: 'Level',
    lines: 'Lines',
    linesLeft: 'To go',
    time: 'Time',
    timeLeft: 'Time',
    pps: 'Pieces/s',
    finesse: 'Faults',
  },
  hold: 'Hold',
  next: 'Next',
  best: 'Best',
  newBest: 'A new personal best!',
  paused: 'Paused',
  endings: { finished: 'Finished', 'topped-out': 'Game over' },
  clears: {
    lines: LINES,
    spin: (isMini: boolean, lines: number) =>
      `${isMini ? 'Mini T-spin' : 'T-spin'} ${LINES[lines].toLowerCase()}`.trim(),
    backToBack: 'Back-to-back',
    combo: (count: number) => `Combo ${count}`,
    perfect: 'Perfect clear',
  },
  replayErrors: {
    'too-large': 'This file is over 2 MB, which no replay is.',
    'not-a-replay': 'This is not a Stonefall replay.',
    'cut-short': 'This replay is damaged or cut short: it is not whole JSON.',
    newer: 'This replay is from a newer Stonefall. Update to watch it.',
    diverges: 'This replay is damaged: its inputs do not lead to the result that it states.',
    'bad-field': (field: string) => `This replay is damaged: its “${field}” is missing or out of range.`,
    'bad-input': (number: number) => `This replay is damaged at input ${number}.`,
  },
};

const ZH_LINES = ['', '单消', '双消', '三消', '四消'];

export const tetrisText: Catalog<typeof en> = {
  en,
  zh: {
    modes: { marathon: '马拉松', sprint: '竞速', ultra: '限时', classic: '经典' },
    goals: {
      marathon: '消除 150 行，每 10 行加速',
      sprint: '消除 40 行，越快越好',
      ultra: '两分钟，争取高分',
      classic: '电路的规则：按一次走一步',
    },
    actions: {
      left: '左移',
      right: '右移',
      softDrop: '软降',
      hardDrop: '硬降',
      clockwise: '顺时针',
      anticlockwise: '逆时针',
      halfTurn: '转 180°',
      hold: '暂存',
      pause: '暂停',
      restart: '重开',
      nextMode: '切换模式',
    },
    figures: {
      score: '得分',
      level: '等级',
      lines: '行数',
      linesLeft: '剩余',
      time: '时间',
      timeLeft: '时间',
      pps: '块/秒',
      finesse: '非极简',
    },
    hold: '暂存',
    next: '下一块',
    best: '最佳',
    newBest: '个人新纪录！',
    paused: '已暂停',
    endings: { finished: '完成', 'topped-out': '游戏结束' },
    clears: {
      lines: ZH_LINES,
      spin: (isMini, lines) => `${isMini ? 'Mini T-spin' : 'T-spin'} ${ZH_LINES[lines]}`.trim(),
      backToBack: 'Back-to-back',
      combo: (count) => `${count} 连击`,
      perfect: '全消',
    },
    replayErrors: {
      'too-large': '这个文件超过 2 MB，不会是录像。',
      'not-a-replay': '这不是 Stonefall 的录像。',
      'cut-short': '录像已损坏或不完整：不是完整的 JSON。',
      newer: '这份录像来自更新版本的 Stonefall，请先升级。',
      diverges: '录像已损坏：按其中的操作得不到它记录的结果。',
      'bad-field': (field) => `录像已损坏：“${field}”缺失或超出范围。`,
      'bad-input': (number) => `录像在第 ${number} 个操作处损坏。`,
    },
  },
};
