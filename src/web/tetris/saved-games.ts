// The unfinished games. Each mode has a list, the latest first, since every tab may have a game of its own.
import type { Replay } from '../../tetris/play/replay.ts';
import { makeReplay, parseReplay } from '../../tetris/play/replay-file.ts';
import type { Mode } from '../../tetris/play/terms.ts';
import { storageProblem } from '../storage.ts';
import { games } from './memory.ts';

type Games = typeof games.value;

function listOf({ unfinished, earlier }: Games, mode: Mode): string[] {
  return [unfinished[mode], ...(earlier?.[mode] ?? [])].filter((text) => text !== undefined);
}

function withList(present: Games, mode: Mode, [latest, ...rest]: readonly string[]): Games {
  return {
    ...present,
    unfinished: { ...present.unfinished, [mode]: latest },
    earlier: { ...present.earlier, [mode]: rest.length > 0 ? rest : undefined },
  };
}

function setAside(mode: Mode, text: string): void {
  storageProblem.value = 'damaged';
  games.update((present) => {
    const rest = listOf(present, mode).filter((other) => other !== text);
    return { ...withList(present, mode, rest), damaged: [...(present.damaged ?? []), text] };
  });
}

/** One tab's place in a mode's list. It replaces or removes no game but the one that it last read or wrote. */
export class SavedGame {
  private text: string | undefined;

  constructor(private readonly mode: Mode) {}

  get hasOthers(): boolean {
    return listOf(games.value, this.mode).some((text) => text !== this.text);
  }

  /** Takes the latest game that can be read, and is wanted. One from a newer release is left where it is. */
  take(isWanted: (replay: Replay) => boolean = () => true): Replay | undefined {
    for (const text of listOf(games.value, this.mode)) {
      const replay = parseReplay(text);
      if (!replay.ok && replay.error.code !== 'newer') setAside(this.mode, text);
      if (!replay.ok || !isWanted(replay.value)) continue;
      this.text = text;
      return replay.value;
    }
    return undefined;
  }

  /** Takes the game of this seed as another tab has left it, if one has gone on with it. */
  takeSequel(seed: number): Replay | undefined {
    const isAsLeft = listOf(games.value, this.mode).some((text) => text === this.text);
    return isAsLeft ? undefined : this.take(({ terms }) => terms.seed === seed);
  }

  save(replay: Replay): void {
    const text = makeReplay(replay);
    games.update((present) => withList(present, this.mode, [text, ...this.othersIn(present)]));
    this.text = text;
  }

  /** `last` becomes the last game, in the same write, so that it has the room that this one leaves. */
  remove(last?: Replay): void {
    games.update((present) => ({
      ...withList(present, this.mode, this.othersIn(present)),
      last: last ? makeReplay(last) : present.last,
    }));
    this.text = undefined;
  }

  private othersIn(present: Games): string[] {
    return listOf(present, this.mode).filter((text) => text !== this.text);
  }
}
