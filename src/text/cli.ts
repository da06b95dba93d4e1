import type { Catalog } from './language.ts';

const en = {
  description: 'Tetris as an FPGA circuit, and Gomoku as on a DOS PC. With no command, serves the web app.',
  help: 'show this help',
  version: 'show the version',
  lang: 'language of messages, in place of the locale’s',
  titles: {
    'Usage:': 'Usage:',
    'Arguments:': 'Arguments:',
    'Options:': 'Options:',
    'Global Options:': 'Global options:',
    'Commands:': 'Commands:',
  },
  examples: 'Examples:',
  choices: (values: string) => `(one of: ${values})`,
  defaultValue: (value: string) => `(default: ${value})`,

  error: 'Error: ',
  seeHelp: (command: string) => `Run "${command} --help" for the usage.`,
  didYouMean: (names: string) => `Did you mean ${names}?`,
  unknownCommand: (name: string) => `There is no command "${name}".`,
  unknownOption: (flag: string) => `There is no option ${flag}.`,
  missingValue: (flag: string) => `${flag} needs a value.`,
  missingRequired: (name: string) => `${name} is required.`,
  conflict: (first: string, second: string) => `${first} cannot be used with ${second}.`,
  excessArguments: 'There are too many arguments.',
  invalidValue: (name: string, value: string) => `"${value}" is not a valid value for ${name}.`,
  allowedValues: (values: string) => `Use one of: ${values}.`,
  useWholeNumber: (least: number, most: number) => `Use a whole number from ${least} to ${most}.`,
};

export const cliText: Catalog<typeof en> = {
  en,
  zh: {
    description: '用 FPGA 电路实现的俄罗斯方块，和 DOS 时代的五子棋。不带命令时启动网页版。',
    help: '显示帮助',
    version: '显示版本号',
    lang: '提示信息的语言，默认跟随系统',
    titles: {
      'Usage:': '用法：',
      'Arguments:': '参数：',
      'Options:': '选项：',
      'Global Options:': '通用选项：',
      'Commands:': '命令：',
    },
    examples: '示例：',
    choices: (values) => `（可选：${values}）`,
    defaultValue: (value) => `（默认：${value}）`,

    error: '错误：',
    seeHelp: (command) => `运行“${command} --help”查看用法。`,
    didYouMean: (names) => `是不是想输入 ${names}？`,
    unknownCommand: (name) => `没有“${name}”这个命令。`,
    unknownOption: (flag) => `没有 ${flag} 这个选项。`,
    missingValue: (flag) => `${flag} 后面缺少取值。`,
    missingRequired: (name) => `必须提供 ${name}。`,
    conflict: (first, second) => `${first} 不能与 ${second} 同时使用。`,
    excessArguments: '参数过多。',
    invalidValue: (name, value) => `${name} 不能取“${value}”。`,
    allowedValues: (values) => `可选的值：${values}。`,
    useWholeNumber: (least, most) => `请填 ${least} 到 ${most} 之间的整数。`,
  },
};
