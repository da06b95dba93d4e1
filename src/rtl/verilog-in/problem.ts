import type { Place, Problem } from '../yosys/problem.ts';

/** What is wrong with Verilog. The words in `text/fpga/project/verilog.ts` name the details of each. */
export type VerilogCode =
  | 'strayCharacter'
  | 'wideCharacter'
  | 'unclosedComment'
  | 'unclosedBracket'
  | 'unclosedBlock'
  | 'missingSemicolon'
  | 'unexpectedToken'
  | 'keywordAsName'
  | 'unknownMacro'
  | 'macroArguments'
  | 'macroDiffers'
  | 'endlessExpansion'
  | 'missingInclude'
  | 'missingMemoryFile'
  | 'badMemoryWord'
  | 'memoryFileTooLong'
  | 'loadAfterStatements'
  | 'missingTopModule'
  | 'unknownModuleType'
  | 'moduleTwice'
  | 'moduleInItself'
  | 'emptyModule'
  | 'noSuchPort'
  | 'noSuchParameter'
  | 'noSuchArgument'
  | 'missingArgument'
  | 'tooManyConnections'
  | 'tooFewConnections'
  | 'outputToMemory'
  | 'connectedTwice'
  | 'portWithoutDirection'
  | 'notInPortList'
  | 'portWidthDiffers'
  | 'declaredTwice'
  | 'rangeDiffers'
  | 'undeclaredName'
  | 'implicitWire'
  | 'hierarchicalName'
  | 'wireInAlways'
  | 'inputDriven'
  | 'neverDriven'
  | 'inferredLatch'
  | 'blockingRace'
  | 'selectOutOfRange'
  | 'selectReversed'
  | 'numberTooWide'
  | 'badDigit'
  | 'patternSize'
  | 'ambiguousClock'
  | 'edgeAndLevel'
  | 'resetPolarity'
  | 'resetOverridden'
  | 'unboundedLoop'
  | 'endlessLoop'
  | 'counterAssigned'
  | 'initialIgnored'
  | 'staticInitial'
  | 'notConstant'
  | 'realWithSignal'
  | 'simulationOnly'
  | 'unsupportedVerilog'
  | 'tooMuchVerilog'
  | 'yosysExhausted'
  | 'yosysTooSlow'
  | 'yosysMissing'
  | 'yosysError';

export type VerilogProblem = Problem<VerilogCode>;

export const VERILOG_LIMITS = { tokens: 4_000_000, nesting: 64, problems: 40, seconds: 60, megabytes: 640 } as const;

/** One of our own models is never given as a place. */
export const isModel = (path: string): boolean => path.startsWith('<');

export function problemAt(code: VerilogCode, { file, line }: Place, ...details: (string | number)[]): VerilogProblem {
  return { code, details: details.map(String), ...(file !== undefined && !isModel(file) && { file, line }) };
}

export const warningAt = (...args: Parameters<typeof problemAt>): VerilogProblem => ({
  ...problemAt(...args),
  isWarning: true,
});

export const hasError = (problems: readonly VerilogProblem[]): boolean => problems.some(({ isWarning }) => !isWarning);
