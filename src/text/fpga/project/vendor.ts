import type { VendorCode } from '../../../fpga/vendor/problem.ts';
import type { Catalog } from '../../language.ts';

const rateEntry = (module: string, port: string, mhz: string): string =>
  `"clockRates": { "${module}": { "${port}": ${mhz} } }`;

export const VENDOR_PROBLEMS: Catalog<Record<VendorCode, (...details: string[]) => string>> = {
  en: {
    vendorUnknownIp: (module, kind) =>
      `${module} is the vendor's IP ${kind}, which Stonefall has no model of. Write that module in Verilog instead.`,
    vendorUnknownPrimitive: (name) => `${name} is a part from the vendor's library, which Stonefall has no model of.`,
    vendorSetting: (part, setting) => `Stonefall's model of ${part} does not cover this use of ${setting}.`,
    vendorSettingAbsent: (part, setting) => `The settings of ${part} lack ${setting}. Generate the IP again.`,
    vendorBadConfig: (module) => `The settings of ${module} cannot be read: the file is damaged or cut short.`,
    vendorContainer: (module) =>
      `${module} is packed in a core container. In Vivado, right-click the IP and choose Disable Core Container.`,
    vendorConfigAbsent: (module) =>
      `${module} is a vendor's IP, but the project has only its ports and not its settings. Add its .xci or .xco file, or its Verilog.`,
    vendorWizardAbsent: (module) =>
      `${module} looks like a clocking wizard, but none of its settings are in the project. Add its files, or connect ` +
      'its ports by name, with the input as clk_in1, so that their rates can be stated.',
    vendorRateNeeded: (module, port) =>
      `${module} looks like a clocking wizard, but none of its settings are in the project. Add its files, or state ` +
      `the rate of ${port} in MHz in stonefall.json, like this: ${rateEntry(module, port, '25.175')}`,
    vendorRateGuessed: (module, port, mhz) =>
      `${module} looks like a clocking wizard, but none of its settings are in the project. ${port} is guessed to be ` +
      `${mhz} MHz. Confirm or change that in stonefall.json: ${rateEntry(module, port, mhz)}`,
    vendorRateRequested: (module, port, mhz) =>
      `The settings of ${module} do not give its dividers, so ${port} runs at the requested ${mhz} MHz. On the chip it may differ a little.`,
    vendorFileAbsent: (memory, name) => `${memory} takes its contents from ${name}, which is not in the project.`,
    vendorFileAbsentZeros: (memory, name) =>
      `${memory} takes its first contents from ${name}, which is not in the project. It starts with zeros.`,
    vendorExpected: (expected, found) =>
      found ? `Expected "${expected}" here, but found "${found}".` : `Expected "${expected}", but there is no more.`,
    vendorBadNumber: (text, radix) => `"${text}" is not a number in base ${radix}.`,
    vendorBadRecord: () => 'This is not a record of Intel HEX, or its length or checksum is wrong.',
    vendorPastEnd: (word) => `"${word}" comes after the semicolon that ends the list. Part the words with commas.`,
    vendorWideWord: (width) => `This word is wider than the memory's ${width} bits. Such words lose their high bits.`,
    vendorExtraWords: (depth) => `The file goes past the memory's ${depth} words here. The rest is left out.`,
    vendorTooBig: (memory, limit) => `${memory} is larger than the limit of ${limit} words of 32 bits.`,
  },
  zh: {
    vendorUnknownIp: (module, kind) =>
      `${module} 是厂商的 IP 核 ${kind}，Stonefall 没有它的模型。请改用 Verilog 编写这个模块。`,
    vendorUnknownPrimitive: (name) => `${name} 是厂商库中的原语，Stonefall 没有它的模型。`,
    vendorSetting: (part, setting) => `Stonefall 的 ${part} 模型不支持 ${setting} 的这种用法。`,
    vendorSettingAbsent: (part, setting) => `${part} 的配置中缺少 ${setting}。请重新生成这个 IP 核。`,
    vendorBadConfig: (module) => `无法读取 ${module} 的配置：文件已损坏或不完整。`,
    vendorContainer: (module) =>
      `${module} 打包在 Core Container 中。请在 Vivado 中右击该 IP 核，选择 Disable Core Container。`,
    vendorConfigAbsent: (module) =>
      `${module} 是厂商的 IP 核，但工程中只有它的端口，没有配置。请加入它的 .xci、.xco 或 Verilog 文件。`,
    vendorWizardAbsent: (module) =>
      `${module} 看起来是时钟 IP 核，但工程中没有它的任何配置。请加入它的文件，或按名称连接端口（输入为 clk_in1），以便写明各端口的频率。`,
    vendorRateNeeded: (module, port) =>
      `${module} 看起来是时钟 IP 核，但工程中没有它的任何配置。请加入它的文件，` +
      `或在 stonefall.json 中写明 ${port} 的频率（MHz），例如：${rateEntry(module, port, '25.175')}`,
    vendorRateGuessed: (module, port, mhz) =>
      `${module} 看起来是时钟 IP 核，但工程中没有它的任何配置。猜测 ${port} 为 ${mhz} MHz。` +
      `请在 stonefall.json 中确认或修改：${rateEntry(module, port, mhz)}`,
    vendorRateRequested: (module, port, mhz) =>
      `${module} 的配置没有给出分频系数，因此 ${port} 按所要求的 ${mhz} MHz 运行。芯片上的频率可能略有不同。`,
    vendorFileAbsent: (memory, name) => `${memory} 的内容来自 ${name}，但工程中没有这个文件。`,
    vendorFileAbsentZeros: (memory, name) => `${memory} 的初始内容来自 ${name}，但工程中没有这个文件。它的初值为全零。`,
    vendorExpected: (expected, found) =>
      found ? `此处应为“${expected}”，实际却是“${found}”。` : `此处应为“${expected}”，但后面没有内容了。`,
    vendorBadNumber: (text, radix) => `“${text}”不是 ${radix} 进制数。`,
    vendorBadRecord: () => '这不是 Intel HEX 记录，或者它的长度或校验和有误。',
    vendorPastEnd: (word) => `“${word}”出现在结束列表的分号之后。请用逗号分隔各个数据。`,
    vendorWideWord: (width) => `这个数据超过了存储器的 ${width} 位宽度。这类数据的高位会被舍去。`,
    vendorExtraWords: (depth) => `文件从这里起超出了存储器的 ${depth} 个字。超出的部分被忽略。`,
    vendorTooBig: (memory, limit) => `${memory} 超过了 ${limit} 个 32 位字的上限。`,
  },
};
