import type { Catalog } from './language.ts';

const BUTTONS = 'up, down, left, right, start';

const en = {
  description: 'work with the Tetris circuit',
  sim: {
    description: 'simulate the ZedBoard design from power-on, with all switches low',
    ms: 'how long to run, in simulated milliseconds of 100,000 clocks',
    keys: 'button presses, one a line: TIME_MS BUTTON [HOLD_MS]',
    png: 'save the last whole frame',
    json: 'print the result as JSON',
    badMs: (max: number) => `Give a number of milliseconds above 0 and up to ${max}.`,
    noFrame: 'No frame was finished, so there is no picture to save.\nThe first one takes 17 ms: raise --ms.',
    progress: (done: number, total: number) => `Simulated ${done} of ${total} ms`,
    ran: (clocks: string, frames: number, mhz: string) =>
      `${clocks} clocks, ${frames} ${frames === 1 ? 'frame' : 'frames'}, at ${mhz} simulated MHz`,
    ended: (state: string, score: number, rows: number) => `State ${state}, score ${score}, rows ${rows}`,
    late: (count: number) => `Presses that come after the end of the run, and were not played: ${count}`,
  },
  keysError: {
    'bad-time': (found: string) => `"${found}" is not a time in milliseconds, from 0 to a day.`,
    'no-button': (found: string) => `There is no button after the time ${found}.`,
    'bad-button': (found: string) => `"${found}" is not a button. The buttons are ${BUTTONS}.`,
    'bad-hold': (found: string) => `"${found}" is not a hold in milliseconds, above 0 and up to a day.`,
    extra: (found: string) => `"${found}" is left over at the end of the line.`,
    'decimal-comma': (found: string) => `"${found}" can be read in two ways. Write numbers as in 1000 or 12.5.`,
  },
  atLine: (file: string, line: number, cause: string) =>
    `${file}, line ${line}: ${cause}\nA line is TIME_MS BUTTON [HOLD_MS], such as "12.5 start".`,
};

export const fpgaText: Catalog<typeof en> = {
  en,
  zh: {
    description: '俄罗斯方块电路的相关命令',
    sim: {
      description: '从上电开始仿真 ZedBoard 设计，所有拨码开关均为低电平',
      ms: '仿真时长，单位为毫秒（每毫秒 100,000 个时钟周期）',
      keys: '按键脚本，每行一次：时刻(ms) 按键 [按住时长(ms)]',
      png: '保存最后一幅完整画面',
      json: '以 JSON 格式输出结果',
      badMs: (max) => `请给出大于 0、不超过 ${max} 的毫秒数。`,
      noFrame: '还没有画完一帧，没有可保存的画面。\n第一帧需要 17 毫秒，请增大 --ms。',
      progress: (done, total) => `已仿真 ${done} / ${total} 毫秒`,
      ran: (clocks, frames, mhz) => `${clocks} 个时钟周期，${frames} 帧，仿真速度 ${mhz} MHz`,
      ended: (state, score, rows) => `状态 ${state}，得分 ${score}，消除 ${rows} 行`,
      late: (count) => `有 ${count} 次按键晚于仿真结束，未被执行`,
    },
    keysError: {
      'bad-time': (found) => `“${found}”不是有效的时刻（毫秒，0 到一天）。`,
      'no-button': (found) => `时刻 ${found} 后面缺少按键。`,
      'bad-button': (found) => `没有“${found}”这个按键。可用的按键：${BUTTONS}。`,
      'bad-hold': (found) => `“${found}”不是有效的按住时长（毫秒，大于 0，不超过一天）。`,
      extra: (found) => `行末多出了“${found}”。`,
      'decimal-comma': (found) => `“${found}”有歧义。数字请写成 1000 或 12.5 的形式。`,
    },
    atLine: (file, line, cause) =>
      `${file} 第 ${line} 行：${cause}\n每行的格式为：时刻 按键 [按住时长]，例如“12.5 start”。`,
  },
};
