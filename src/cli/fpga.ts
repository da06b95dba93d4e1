import { type Command, InvalidArgumentError } from 'commander';
import { MAX_MS, parseMs } from '../tetris/rig/keys-file.ts';
import { fpgaText } from '../text/fpga.ts';
import type { Language } from '../text/language.ts';
import { examples } from './help.ts';

// Each action loads its own code, since loading the circuit builds it.
export function addFpgaCommand(program: Command, language: Language): void {
  const text = fpgaText[language];
  const fpga = program
    .command('fpga')
    .description(text.description)
    .addHelpText('after', examples(language, 'stonefall fpga sim --ms 100 --png screen.png'));

  const parseDuration = (value: string): number => {
    const clocks = parseMs(value);
    if (!clocks) throw new InvalidArgumentError(text.sim.badMs(MAX_MS));
    return clocks;
  };
  fpga
    .command('sim')
    .description(text.sim.description)
    .requiredOption('--ms <number>', text.sim.ms, parseDuration)
    .option('--keys <file>', text.sim.keys)
    .option('--png <file>', text.sim.png)
    .option('--json', text.sim.json)
    .addHelpText('after', examples(language, 'stonefall fpga sim --ms 2000 --keys game.keys --png screen.png'))
    .action(async ({ ms, ...options }) =>
      (await import('./fpga-sim.ts')).simulate({ ...options, clocks: ms }, language),
    );
}
