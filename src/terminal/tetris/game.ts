import { join } from 'node:path';
import { makeReplay } from '../../tetris/play/replay-file.ts';
import type { Language } from '../../text/language.ts';
import { tetrisTerminalText } from '../../text/tetris-terminal.ts';
import { codeOf, explainFileProblem, type FileProblem, replaceFile, USER_FOLDERS } from '../files.ts';
import { FullScreen } from '../full-screen.ts';
import { Keys } from './keys.ts';
import { type Choices, Profile } from './profile.ts';
import { drawPage } from './screen/page.ts';
import { fitsIn } from './screen/sheet.ts';
import { msUntilChange } from './screen/timing.ts';
import { Sounds } from './sounds.ts';
import { Table } from './table.ts';

interface GameOptions {
  readonly language: Language;
  readonly forThisRun: Partial<Choices>;
  readonly toRemember: Partial<Choices>;
  readonly seed?: number;
}

/** Plays until the player quits. Signals must be made to leave through `process.exit`. */
export async function runGame({ language, forThisRun, toRemember, seed }: GameOptions): Promise<void> {
  const replayPath = join(USER_FOLDERS.data, 'last-tetris-replay.json');
  const problems = new Set<string>();
  const onProblem = (problem: FileProblem): void => void problems.add(explainFileProblem(problem, language));
  const profile = new Profile(join(USER_FOLDERS.config, 'tetris.json'), forThisRun, onProblem);
  if (Object.keys(toRemember).length > 0) profile.remember(toRemember);

  const sounds = new Sounds();
  sounds.turn(!profile.choices.mute);
  let hasReplay = false;
  const table = new Table({
    profile,
    seed,
    playSound: (name) => sounds.play(name),
    onEnd({ replay }) {
      try {
        replaceFile(replayPath, makeReplay(replay));
        hasReplay = true;
      } catch (error) {
        hasReplay = false;
        onProblem({ kind: 'unwritable', path: replayPath, detail: codeOf(error) });
      }
    },
  });

  const screen = new FullScreen((input) => keys.receive(input));
  // After the screen's own listener, so that this is said on the ordinary screen, however the game ends.
  process.once('exit', () => {
    for (const problem of problems) console.error(problem);
    if (hasReplay) console.log(tetrisTerminalText[language].replaySaved(replayPath));
  });
  let quit = (): void => undefined;
  const keys = new Keys(table, profile, {
    onChange() {
      sounds.turn(!profile.choices.mute);
      screen.redraw();
    },
    quit: () => quit(),
  });

  screen.show((canvas) => {
    const time = performance.now();
    keys.advance(time);
    keys.isHidden = !fitsIn(canvas.display);
    if (keys.isHidden) keys.interrupt(time);
    const { menu, suspectsInputMethod } = keys;
    const warning = suspectsInputMethod ? 'inputMethod' : problems.size > 0 ? 'storedFile' : undefined;
    drawPage(canvas, { table, profile, menu, warning, language });
    canvas.staleInMs = msUntilChange(table.session, time);
  });
  await new Promise<void>((resolve) => {
    quit = resolve;
  });
  screen.close();
  sounds.turn(false);
}
