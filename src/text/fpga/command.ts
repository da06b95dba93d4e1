import type { Catalog } from '../language.ts';

const SUITE = 'https://github.com/YosysHQ/oss-cad-suite-build';

const firstFew = (names: readonly string[]): string => names.slice(0, 3).join(', ') + (names.length > 3 ? ', …' : '');

const en = {
  description: 'work with the Tetris circuit, or with your own Verilog',
  export: {
    description: 'write the Verilog, pin file, build script and test bench for a board',
    board: 'the board',
    out: 'the folder to write into',
    force: 'replace files there that differ',
    vadj: "the voltage at the ZedBoard's jumper J18; 1.8 if not given",
    vadjIsZedboards: 'Only the ZedBoard has an adjustable bank voltage. Leave out --vadj.',
    wouldReplace: (folder: string, names: readonly string[]) =>
      `${folder} has files that differ from this export: ${firstFew(names)}`,
    chooseAnother: 'Choose another folder, or add --force to replace them.',
    holdsOtherBoard: (folder: string, board: string) =>
      `${folder} holds an export for the ${board}.\nChoose another folder.`,
    wrote: (count: number, board: string, folder: string) => `Wrote ${count} files for the ${board} into ${folder}`,
    next: (note: string) => `${note} says how to build and flash them.`,
  },
  build: {
    description: 'export for an iCE40 board, and make the bitstream with Yosys, nextpnr and icepack',
    missing: (programs: readonly string[], packages: string) =>
      `Not found on PATH: ${programs.join(', ')}.\nOn Debian or Ubuntu, run "sudo apt install ${packages}". Elsewhere, install ${SUITE}`,
    buildEdits: 'To build your edits, run "make" there. To throw them away, add --force.',
    needsVivado: 'That board needs Vivado: use "stonefall fpga export", and the build.tcl that it writes.',
    running: (program: string) => `Running ${program}…`,
    failed: (program: string, cause: string) => `${program} failed: ${cause}`,
    wrote: (path: string) => `Wrote ${path}`,
    size: (cells: number, allCells: number, rams: number, allRams: number) =>
      `Size: ${cells} of ${allCells} logic cells, ${rams} of ${allRams} block RAMs`,
    speed: (mhz: string, needed: number) => `Top frequency: ${mhz} MHz; the pixel clock is ${needed} MHz`,
  },
  sim: {
    description: 'simulate a Verilog project from power-on; with none, Tetris on the ZedBoard',
    ms: 'how long to run, in simulated milliseconds',
    keys: 'button presses, one a line: TIME_MS BUTTON [HOLD_MS]; - is standard input',
    png: 'save the last whole frame',
    vcd: 'save a waveform; with every signal of Tetris it takes about 5 MB a millisecond',
    vcdFrom: 'start the waveform at this time',
    vcdTo: 'end it at this time',
    vcdSignals: 'only these signals or modules, with commas between; * matches anything',
    json: 'print the result as JSON',
    badTime: (max: number) => `Give a number of milliseconds from 0 to ${max}.`,
    noSignals: 'Name at least one signal.',
    needsVcd: '--vcd-from, --vcd-to and --vcd-signals need --vcd FILE.',
    emptyWindow: 'The waveform would be empty: --vcd-from must be less than --vcd-to and --ms.',
    noSuchSignal: (pattern: string, suggestion: string | undefined, example: string) =>
      `No signal matches "${pattern}".\n${suggestion ? `Did you mean ${suggestion}?` : `Give its path, such as ${example}, or that of a module's instance.`}`,
    badMs: (max: number) => `Give a number of milliseconds above 0 and up to ${max}.`,
    outOfRange: (faults: readonly string[]) => `The monitor has lost the picture. It measures ${faults.join(', ')}.`,
    faults: {
      lineKHz: (kHz: number) => (kHz ? `a line rate of ${kHz} kHz` : 'no horizontal sync'),
      hPulseUs: (us: number) => `a horizontal sync pulse of ${us} µs`,
      hPolarity: () => 'a positive horizontal sync',
      linesPerFrame: (lines: number) => (lines ? `${lines} lines a frame` : 'no vertical sync'),
      vPulseLines: (lines: number) => `a vertical sync pulse of ${lines} lines`,
      vPolarity: () => 'a positive vertical sync',
    },
    noFrame:
      'No frame was finished, so there is no picture to save.\nA frame takes about 17 ms, and the monitor may miss the first: raise --ms.',
    progress: (done: number, total: number) => `Simulated ${done} of ${total} ms`,
    ran: (clocks: string, frames: number, mhz: string) =>
      `${clocks} ${clocks === '1' ? 'clock' : 'clocks'}, ${frames} ${frames === 1 ? 'frame' : 'frames'}, at ${mhz} simulated MHz`,
    ended: (state: string, score: number, rows: number) => `State ${state}, score ${score}, rows ${rows}`,
    late: (count: number) => `Presses that come after the end of the run, and were not played: ${count}`,
  },
  keysError: {
    'bad-time': (found: string) => `"${found}" is not a time in milliseconds, from 0 to a day.`,
    'no-button': (found: string) => `There is no button after the time ${found}.`,
    'bad-button': (found: string, buttons: string) =>
      `"${found}" is not a button. ${buttons ? `The buttons are ${buttons}.` : 'This circuit has none.'}`,
    'bad-hold': (found: string) => `"${found}" is not a hold in milliseconds, above 0 and up to a day.`,
    extra: (found: string) => `"${found}" is left over at the end of the line.`,
    'decimal-comma': (found: string) => `"${found}" can be read in two ways. Write numbers as in 1000 or 12.5.`,
    'no-value': (found: string) => `"${found}" needs a name and a value, as in "0 set speed 2".`,
    'bad-name': (found: string) => `"${found}" does not name one input, parameter, register or word of RAM.`,
    'bad-value': (found: string) => `In "${found}", the signal cannot take that value.`,
  },
  standardInput: 'Standard input',
  atLine: (file: string, line: number, cause: string) =>
    `${file}, line ${line}: ${cause}\nA line is TIME_MS BUTTON [HOLD_MS], such as "12.5 start", or TIME_MS set NAME VALUE.`,
};

export const fpgaText: Catalog<typeof en> = {
  en,
  zh: {
    description: '俄罗斯方块电路和你自己的 Verilog 工程的相关命令',
    export: {
      description: '为开发板导出 Verilog、引脚文件、构建脚本和测试平台',
      board: '开发板',
      out: '输出文件夹',
      force: '覆盖其中内容不同的文件',
      vadj: 'ZedBoard 跳线 J18 的电压，缺省为 1.8',
      vadjIsZedboards: '只有 ZedBoard 的 Bank 电压可调，请去掉 --vadj。',
      wouldReplace: (folder, names) => `${folder} 中有文件与本次导出的内容不同：${firstFew(names)}`,
      chooseAnother: '请换一个文件夹，或加上 --force 覆盖。',
      holdsOtherBoard: (folder, board) => `${folder} 中已有 ${board} 的导出文件。\n请换一个文件夹。`,
      wrote: (count, board, folder) => `已把 ${board} 的 ${count} 个文件写入 ${folder}`,
      next: (note) => `构建和下载的步骤见 ${note}。`,
    },
    build: {
      description: '为 iCE40 开发板导出，并用 Yosys、nextpnr 和 icepack 生成比特流',
      missing: (programs, packages) =>
        `在 PATH 中找不到：${programs.join('、')}。\nDebian 或 Ubuntu 请运行“sudo apt install ${packages}”，其他系统请安装 ${SUITE}`,
      buildEdits: '要构建你改过的代码，请在该文件夹中运行“make”；要放弃修改，请加上 --force。',
      needsVivado: '这块板需要 Vivado：请用“stonefall fpga export”导出，再运行其中的 build.tcl。',
      running: (program) => `正在运行 ${program}…`,
      failed: (program, cause) => `${program} 运行失败：${cause}`,
      wrote: (path) => `已生成 ${path}`,
      size: (cells, allCells, rams, allRams) => `资源：逻辑单元 ${cells} / ${allCells}，块 RAM ${rams} / ${allRams}`,
      speed: (mhz, needed) => `最高频率：${mhz} MHz（像素时钟为 ${needed} MHz）`,
    },
    sim: {
      description: '从上电开始仿真 Verilog 工程；不给出工程时，仿真 ZedBoard 上的俄罗斯方块',
      ms: '仿真时长，单位为毫秒',
      keys: '按键脚本，每行一次：时刻(ms) 按键 [按住时长(ms)]；- 表示标准输入',
      png: '保存最后一幅完整画面',
      vcd: '保存波形；记录俄罗斯方块的全部信号时每毫秒约 5 MB',
      vcdFrom: '波形的起始时刻',
      vcdTo: '波形的结束时刻',
      vcdSignals: '只记录这些信号或模块，用逗号分隔；* 匹配任意字符',
      json: '以 JSON 格式输出结果',
      badTime: (max) => `请给出 0 到 ${max} 之间的毫秒数。`,
      noSignals: '请至少给出一个信号。',
      needsVcd: '--vcd-from、--vcd-to 和 --vcd-signals 需要与 --vcd 一起使用。',
      emptyWindow: '波形会是空的：--vcd-from 必须小于 --vcd-to 和 --ms。',
      noSuchSignal: (pattern, suggestion, example) =>
        `没有与“${pattern}”匹配的信号。\n${suggestion ? `是不是 ${suggestion}？` : `请写出信号的路径（如 ${example}），或模块实例的路径。`}`,
      badMs: (max) => `请给出大于 0、不超过 ${max} 的毫秒数。`,
      outOfRange: (faults) => `显示器已失去画面。实测：${faults.join('，')}。`,
      faults: {
        lineKHz: (kHz) => (kHz ? `行频 ${kHz} kHz` : '没有行同步'),
        hPulseUs: (us) => `行同步宽度 ${us} µs`,
        hPolarity: () => '行同步为正极性',
        linesPerFrame: (lines) => (lines ? `每帧 ${lines} 行` : '没有场同步'),
        vPulseLines: (lines) => `场同步宽度 ${lines} 行`,
        vPolarity: () => '场同步为正极性',
      },
      noFrame: '还没有画完一帧，没有可保存的画面。\n一帧约需 17 毫秒，显示器还可能错过第一帧，请增大 --ms。',
      progress: (done, total) => `已仿真 ${done} / ${total} 毫秒`,
      ran: (clocks, frames, mhz) => `${clocks} 个时钟周期，${frames} 帧，仿真速度 ${mhz} MHz`,
      ended: (state, score, rows) => `状态 ${state}，得分 ${score}，消除 ${rows} 行`,
      late: (count) => `有 ${count} 次按键晚于仿真结束，未被执行`,
    },
    keysError: {
      'bad-time': (found) => `“${found}”不是有效的时刻（毫秒，0 到一天）。`,
      'no-button': (found) => `时刻 ${found} 后面缺少按键。`,
      'bad-button': (found, buttons) =>
        `没有“${found}”这个按键。${buttons ? `可用的按键：${buttons}。` : '这个电路没有按键。'}`,
      'bad-hold': (found) => `“${found}”不是有效的按住时长（毫秒，大于 0，不超过一天）。`,
      extra: (found) => `行末多出了“${found}”。`,
      'decimal-comma': (found) => `“${found}”有歧义。数字请写成 1000 或 12.5 的形式。`,
      'no-value': (found) => `“${found}”需要名称和数值，例如“0 set speed 2”。`,
      'bad-name': (found) => `“${found}”不能唯一确定一个输入、参数、寄存器或 RAM 中的字。`,
      'bad-value': (found) => `“${found}”：该信号不能取这个值。`,
    },
    standardInput: '标准输入',
    atLine: (file, line, cause) =>
      `${file} 第 ${line} 行：${cause}\n每行的格式为：时刻 按键 [按住时长]，例如“12.5 start”；或：时刻 set 名称 数值。`,
  },
};
