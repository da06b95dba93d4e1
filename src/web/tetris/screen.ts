import { batch, type Signal, signal } from '@preact/signals';
import type { Game, Lock, Shape } from '../../tetris/play/game.ts';
import { tuneBetween } from '../../tetris/play/results.ts';
import type { Mode } from '../../tetris/play/terms.ts';
import { COLUMNS } from '../../tetris/rules/constants.ts';
import { FIGURES, type Figure, writeFigure } from '../../words/tetris.ts';
import { playSound } from '../sound.ts';
import { settings } from './memory.ts';
import { BOX, boxPicture, DRAWN_ROWS, wellPicture } from './pictures.ts';
import { TileGrid } from './tile-grid.ts';
import type { Style } from './tiles.ts';

/** A game, or a replay of one. Times are `performance.now()`'s. */
export interface Source {
  /** Brings the game up to this time. */
  gameAt(time: number): Game;
  /** When it will next look different. Undefined while it stands still. */
  nextChange(time: number): number | undefined;
}

/** A timer is not sure to be on time, so frames take over this long before a change. */
const TIMER_SLACK_MS = 25;
/** Across a longer gap, as after a seek, nothing is heard or animated. */
const LONGEST_STEP_MS = 1500;
const DANGER_ROWS = 16;

/** Shows a source. It sleeps between changes, and leaves animations to the compositor. */
export class Screen {
  readonly mode = signal<Mode>('marathon');
  /** Only a lock that was seen to happen. */
  readonly lock = signal<Lock | undefined>(undefined);
  readonly feat = signal<Lock | undefined>(undefined);
  readonly isInDanger = signal(false);
  private readonly figures = new Map<Figure, Signal<string>>();
  private grids: { well: TileGrid; hold: TileGrid; next: TileGrid[] } | undefined;
  private source: Source | undefined;
  private seen: Game | undefined;
  private frame: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  figure(name: Figure): Signal<string> {
    const text = this.figures.get(name) ?? signal('');
    this.figures.set(name, text);
    return text;
  }

  /** Returns what stops it. */
  attach(well: HTMLCanvasElement, hold: HTMLCanvasElement, next: readonly HTMLCanvasElement[]): () => void {
    const box = (canvas: HTMLCanvasElement): TileGrid => new TileGrid(canvas, BOX, BOX);
    this.grids = { well: new TileGrid(well, COLUMNS, DRAWN_ROWS), hold: box(hold), next: next.map(box) };
    const sizes = new ResizeObserver(() => this.refit());
    for (const canvas of [well, hold, ...next]) sizes.observe(canvas);
    return () => {
      sizes.disconnect();
      this.grids = undefined;
    };
  }

  show(source: Source): void {
    this.source = source;
    this.seen = undefined;
    this.wake();
  }

  refit(): void {
    const { well, hold, next = [] } = this.grids ?? {};
    for (const grid of [well, hold, ...next]) grid?.fit(settings.value.hasPatterns);
    this.draw(performance.now());
  }

  /** Asks for the next frame. */
  wake(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      // Not the frame's own time, which may be from before an input that has been applied.
      this.draw(performance.now());
    });
  }

  private draw(time: number): void {
    clearTimeout(this.timer);
    const { source, grids } = this;
    if (!source || !grids) return;
    const game = source.gameAt(time);
    const { scene } = game;
    grids.well.show(wellPicture(scene, settings.value.showsGhost, game.ending === 'topped-out'));
    showInBox(grids.hold, scene.held, scene.mayHold ? 'falling' : 'dull');
    for (const [index, grid] of grids.next.entries()) showInBox(grid, scene.next[index], 'falling');
    batch(() => {
      this.mode.value = game.terms.mode;
      this.isInDanger.value = !game.ending && (scene.field[DANGER_ROWS]?.some((cell) => cell !== null) ?? false);
      for (const name of FIGURES[game.terms.mode]) this.figure(name).value = writeFigure(name, game);
      this.announce(game);
    });

    const wait = (source.nextChange(time) ?? Number.POSITIVE_INFINITY) - time - TIMER_SLACK_MS;
    if (wait <= 0) this.wake();
    else if (Number.isFinite(wait)) this.timer = setTimeout(() => this.wake(), wait);
  }

  private announce(game: Game): void {
    const { seen } = this;
    this.seen = game.clone();
    if (!seen || game.now < seen.now || game.now > seen.now + LONGEST_STEP_MS) {
      [this.lock.value, this.feat.value] = [undefined, undefined];
      return;
    }
    if (game.pieces > seen.pieces) this.lock.value = game.lastLock;
    if (game.lastFeat?.at !== seen.lastFeat?.at) this.feat.value = game.lastFeat;
    const tune = tuneBetween(seen, game);
    if (tune) playSound(tune);
  }
}

function showInBox(grid: TileGrid, shape: Shape | undefined, style: Style): void {
  const { picture, slack } = boxPicture(shape, style);
  grid.show(picture);
  const translate = slack.map((cells) => `${(50 * cells) / BOX}%`).join(' ');
  if (grid.canvas.dataset.centred === translate) return;
  grid.canvas.dataset.centred = translate;
  grid.canvas.style.translate = translate;
}
