import type { VerilogCode } from '../../../rtl/verilog-in/problem.ts';
import type { Language } from '../../language.ts';

type Words = Record<VerilogCode, (...details: string[]) => string>;

const en: Words = {
  strayCharacter: (text) => `The character ${text} may stand only in a comment or a string.`,
  wideCharacter: (text, plain) => `${text} is a full-width character. Type ${plain} in its place.`,
  unclosedComment: () => 'This comment starts with /* and has no */.',
  unclosedBracket: (bracket) => `This ${bracket} is never closed.`,
  unclosedBlock: (opener, end) => `This ${opener}, or one inside it, has no ${end}.`,
  missingSemicolon: (before) => `A semicolon is missing after ${before}.`,
  unexpectedToken: (text) => `Syntax error: "${text}" is not expected here.`,
  keywordAsName: (word) => `${word} is a keyword of Verilog, so it cannot be a name.`,
  unknownMacro: (name) => `No file of the project defines the macro ${name}.`,
  macroArguments: (name, count) => `The macro ${name} takes its arguments in brackets, and has ${count}.`,
  macroDiffers: (name, used, other) =>
    `${used} and ${other} define ${name} differently. The first of them is used here.`,
  endlessExpansion: (name, depth) => `${name} leads back to itself: it is nested more than ${depth} deep.`,
  missingInclude: (name) => `The included file ${name} is not in the project.`,
  missingMemoryFile: (name) => `The memory file "${name}" is not in the project. Add it, in any folder.`,
  badMemoryWord: (word, task) =>
    `${task} cannot read ${word}. It takes only digits, with spaces or lines between the words.`,
  memoryFileTooLong: (file, words, memory, size) =>
    `${file} has ${words} words, but ${memory} holds ${size}. The rest are left out.`,
  loadAfterStatements: (task, memory) =>
    `Stonefall cannot run this ${task} after other statements have filled ${memory}. Put it first, and fill only the other words.`,
  missingTopModule: (name) => `The top module, ${name}, is in none of the source files.`,
  unknownModuleType: (type) => `No file of the project has a module named ${type}.`,
  moduleTwice: (name, used) => `There is another module named ${name}. The one in ${used} is used.`,
  moduleInItself: (name) => `The module ${name} contains itself.`,
  emptyModule: (name) => `The module ${name} is empty, so nothing drives its outputs.`,
  noSuchPort: (module, port) => `The module ${module} has no port named ${port}.`,
  noSuchParameter: (module, name) => `The module ${module} has no parameter named ${name}.`,
  noSuchArgument: (routine, name) => `${routine} has no argument named ${name}.`,
  missingArgument: (routine, name) => `This call of ${routine} gives no value for its argument ${name}.`,
  tooManyConnections: (module, count) => `There are more connections here than ${module} has ports (${count}).`,
  tooFewConnections: (module, count, given) =>
    `${module} has ${count} ports, but only ${given} are connected here, in their order. Check that none was skipped.`,
  outputToMemory: (port, memory) =>
    `The output ${port} is connected to a word of ${memory}, which an always block also assigns.`,
  connectedTwice: (port) => `The port ${port} is connected twice.`,
  portWithoutDirection: (port) => `The port ${port} is not declared as input, output or inout.`,
  notInPortList: (name) => `${name} is declared as a port, but is not in the module's list of ports.`,
  portWidthDiffers: (module, port, own, given) =>
    `The port ${port} of ${module} has a width of ${own}, but what is connected to it has ${given}.`,
  declaredTwice: (name, line) => `${name} is already declared, in another way, on line ${line}.`,
  rangeDiffers: (name, own, other, line) =>
    `${name} is ${own} here, but ${other} on line ${line}. It is taken as ${own}. Make the two the same.`,
  undeclaredName: (name) => `${name} is not declared.`,
  implicitWire: (name) => `${name} is not declared, so it is a wire of one bit.`,
  hierarchicalName: (name) =>
    `${name} reaches into another module, or names no member. Bring the signal out through a port.`,
  wireInAlways: (name) =>
    `${name} is a wire, but an always block assigns it. The vendors' tools want it declared as reg.`,
  inputDriven: (name) => `${name} is an input, but its own module drives it. Declare it as an output.`,
  neverDriven: (name) => `${name} is read, but nothing drives it, so it is 0.`,
  inferredLatch: (name) => `A latch is made for ${name}: some path through this block assigns no value.`,
  blockingRace: (name, line) =>
    `${name} is set with = here, and read on line ${line} by another block at the same clock edge. That block gets the old value, as on a chip, but a test bench may give it the new one. Use <= for what other blocks read.`,
  selectOutOfRange: (name) => `Some of these bits are outside ${name}. They read as 0.`,
  selectReversed: (select, range) => `${select} runs the other way from its declaration, ${range}.`,
  numberTooWide: (number) => `${number} does not fit its width, so its high bits are lost.`,
  badDigit: () => 'A number here, or in the file that is read here, has a digit that its base does not have.',
  patternSize: (found, size) => `This list has ${found} values, where ${size} are needed.`,
  ambiguousClock: (events) =>
    `It is not clear which of these is the clock: ${events}. The block must test each of the others, as a reset.`,
  edgeAndLevel: (signal) =>
    `${signal} has no posedge or negedge, but others in this list have. Give it one, or leave it out.`,
  resetPolarity: (edge, signal, test) =>
    `The block waits for ${edge} ${signal}, but tests ${test}, which is the other level.`,
  resetOverridden: (name, reset) =>
    `${name} is assigned here even while ${reset} resets it. Put this under the reset's else.`,
  unboundedLoop: () =>
    'A circuit needs to know the most rounds that this loop can have. Give it a constant bound, and put an if inside.',
  endlessLoop: (counter) =>
    `This loop never ends, because ${counter} cannot hold a value that ends it. Declare ${counter} as integer.`,
  counterAssigned: (counter) => `${counter} counts the loop around this line, so it cannot be assigned here.`,
  initialIgnored: (name) =>
    `The initial value of ${name} is not a constant, so it is left out. To follow a signal, use assign.`,
  staticInitial: (name) =>
    `${name} would get this value only once, at power-on. Declare it automatic, or assign it in a statement.`,
  notConstant: () =>
    'A constant is needed here, but this depends on a signal. For bits at a varying place, write name[start +: width].',
  realWithSignal: () =>
    'A circuit cannot compute with a real number and a signal. Use whole numbers, such as x * 3 / 4.',
  simulationOnly: (word) => `${word} works only in a test bench. No circuit can be made of it.`,
  unsupportedVerilog: (text) => `Stonefall cannot read ${text} here. Write it another way.`,
  tooMuchVerilog: (limit) => `With its macros and includes written out, the Verilog has more than ${limit} tokens.`,
  yosysExhausted: (megabytes) =>
    `Yosys, which reads the Verilog, ran out of its ${megabytes} MB of memory, or of stack. Look for a vector of many thousands of bits, a huge array or loop, or a very long expression.`,
  yosysTooSlow: (seconds) =>
    `Yosys, which reads the Verilog, was stopped after ${seconds} s. Look for a loop that is endless or very long.`,
  yosysMissing: () =>
    'Yosys, which reads the Verilog, could not be loaded. In a browser, it needs the network the first time.',
  yosysError: (message) => `Yosys, which reads the Verilog, stopped here: ${message}`,
};

const zh: Words = {
  strayCharacter: (text) => `字符 ${text} 只能出现在注释或字符串中。`,
  wideCharacter: (text, plain) => `${text} 是全角字符，请改为 ${plain}`,
  unclosedComment: () => '这条注释以 /* 开始，却没有 */。',
  unclosedBracket: (bracket) => `这个 ${bracket} 没有闭合。`,
  unclosedBlock: (opener, end) => `这个 ${opener}（或它里面的某一个）缺少 ${end}。`,
  missingSemicolon: (before) => `${before} 后面缺少分号。`,
  unexpectedToken: (text) => `语法错误：此处不能出现“${text}”。`,
  keywordAsName: (word) => `${word} 是 Verilog 的关键字，不能用作名字。`,
  unknownMacro: (name) => `工程中没有文件定义宏 ${name}。`,
  macroArguments: (name, count) => `宏 ${name} 有 ${count} 个参数，须写在括号中。`,
  macroDiffers: (name, used, other) => `${used} 和 ${other} 对 ${name} 的定义不同，此处采用前者。`,
  endlessExpansion: (name, depth) => `${name} 又引用了自身：嵌套超过 ${depth} 层。`,
  missingInclude: (name) => `被包含的文件 ${name} 不在工程中。`,
  missingMemoryFile: (name) => `存储器数据文件“${name}”不在工程中。请把它加入任一文件夹。`,
  badMemoryWord: (word, task) => `${task} 无法读取 ${word}。文件中只能有数字，各字之间用空格或换行分隔。`,
  memoryFileTooLong: (file, words, memory, size) =>
    `${file} 有 ${words} 个字，而 ${memory} 只能存 ${size} 个，其余已忽略。`,
  loadAfterStatements: (task, memory) =>
    `其他语句填充 ${memory} 之后，Stonefall 无法再执行这条 ${task}。请把它放在最前面，再填充其余的字。`,
  missingTopModule: (name) => `源文件中都没有顶层模块 ${name}。`,
  unknownModuleType: (type) => `工程中没有名为 ${type} 的模块。`,
  moduleTwice: (name, used) => `另有一个模块也叫 ${name}，采用的是 ${used} 中的那个。`,
  moduleInItself: (name) => `模块 ${name} 包含了它自己。`,
  emptyModule: (name) => `模块 ${name} 是空的，它的输出没有驱动。`,
  noSuchPort: (module, port) => `模块 ${module} 没有名为 ${port} 的端口。`,
  noSuchParameter: (module, name) => `模块 ${module} 没有名为 ${name} 的参数。`,
  noSuchArgument: (routine, name) => `${routine} 没有名为 ${name} 的参数。`,
  missingArgument: (routine, name) => `这里调用 ${routine} 时没有给出参数 ${name} 的值。`,
  tooManyConnections: (module, count) => `这里的连接多于 ${module} 的端口数（${count}）。`,
  tooFewConnections: (module, count, given) =>
    `${module} 有 ${count} 个端口，这里按顺序只连接了 ${given} 个。请检查是否漏掉了某个。`,
  outputToMemory: (port, memory) => `输出 ${port} 连到了 ${memory} 的一个字，而 always 块也给它赋值。`,
  connectedTwice: (port) => `端口 ${port} 连接了两次。`,
  portWithoutDirection: (port) => `端口 ${port} 没有声明为 input、output 或 inout。`,
  notInPortList: (name) => `${name} 声明为端口，却不在模块的端口列表中。`,
  portWidthDiffers: (module, port, own, given) =>
    `${module} 的端口 ${port} 宽 ${own} 位，而连到它的信号宽 ${given} 位。`,
  declaredTwice: (name, line) => `${name} 已在第 ${line} 行以另一种方式声明过。`,
  rangeDiffers: (name, own, other, line) =>
    `${name} 在这里是 ${own}，在第 ${line} 行却是 ${other}。现按 ${own} 处理，请把两处改成一致。`,
  undeclaredName: (name) => `${name} 没有声明。`,
  implicitWire: (name) => `${name} 没有声明，因此是 1 位宽的 wire。`,
  hierarchicalName: (name) => `${name} 引用了其他模块内部的信号，或不存在的成员。请通过端口引出该信号。`,
  wireInAlways: (name) => `${name} 是 wire，却在 always 块中赋值。厂商的工具要求把它声明为 reg。`,
  inputDriven: (name) => `${name} 是输入，却由本模块驱动。请把它声明为 output。`,
  neverDriven: (name) => `${name} 被读取，但没有驱动，因此为 0。`,
  inferredLatch: (name) => `${name} 成了锁存器：这个块中有的分支没有赋值。`,
  blockingRace: (name, line) =>
    `${name} 在这里用 = 赋值，第 ${line} 行的另一个块又在同一时钟沿读它。那个块读到的是旧值，与芯片一致，但在测试平台中可能读到新值。供其他块读取的变量请用 <= 赋值。`,
  selectOutOfRange: (name) => `所选的位有的超出了 ${name} 的范围，读出为 0。`,
  selectReversed: (select, range) => `${select} 的方向与声明 ${range} 相反。`,
  numberTooWide: (number) => `${number} 超出了它的位宽，高位被截去。`,
  badDigit: () => '此处的数（或此处读取的文件中的数）含有该进制没有的数字。',
  patternSize: (found, size) => `这个列表有 ${found} 个值，而需要 ${size} 个。`,
  ambiguousClock: (events) => `无法确定其中哪个是时钟：${events}。时钟以外的信号都须在块中作为复位来判断。`,
  edgeAndLevel: (signal) => `敏感列表中其他信号带有 posedge 或 negedge，而 ${signal} 没有。请加上，或把它去掉。`,
  resetPolarity: (edge, signal, test) => `这个块等待 ${edge} ${signal}，判断的却是 ${test}，两者电平相反。`,
  resetOverridden: (name, reset) => `${reset} 复位 ${name} 时，这里仍会给它赋值。请把这段放到复位的 else 中。`,
  unboundedLoop: () => '电路必须知道这个循环最多执行多少次。请使用常量上界，再在循环内用 if 判断。',
  endlessLoop: (counter) => `${counter} 取不到能结束循环的值，循环永不结束。请把 ${counter} 声明为 integer。`,
  counterAssigned: (counter) => `${counter} 是外层循环的计数变量，不能在此赋值。`,
  initialIgnored: (name) => `${name} 的初值不是常量，已忽略。若要跟随信号变化，请用 assign。`,
  staticInitial: (name) => `${name} 只会在上电时得到这个值一次。请声明为 automatic，或另用语句赋值。`,
  notConstant: () => '此处需要常量，但它取决于信号。若要选取位置可变的若干位，请写成 name[start +: width]。',
  realWithSignal: () => '电路不能用实数与信号运算。请改用整数，例如 x * 3 / 4。',
  simulationOnly: (word) => `${word} 只能用于测试平台，无法综合成电路。`,
  unsupportedVerilog: (text) => `Stonefall 无法读取此处的 ${text}，请换一种写法。`,
  tooMuchVerilog: (limit) => `展开宏和包含文件后，Verilog 超过了 ${limit} 个词法单元。`,
  yosysExhausted: (megabytes) =>
    `读取 Verilog 的 Yosys 耗尽了 ${megabytes} MB 内存或栈空间。请检查是否有上万位的向量、过大的数组或循环，或过长的表达式。`,
  yosysTooSlow: (seconds) => `读取 Verilog 的 Yosys 运行 ${seconds} 秒后被终止。请检查是否有无限循环或过长的循环。`,
  yosysMissing: () => '无法加载读取 Verilog 的 Yosys。在浏览器中，首次使用需要联网。',
  yosysError: (message) => `读取 Verilog 的 Yosys 在此停止：${message}`,
};

export const VERILOG_PROBLEMS: Record<Language, Words> = { en, zh };
