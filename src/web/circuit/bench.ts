import { signal } from '@preact/signals';
import { SCREEN } from '../../devices/vga-timing.ts';
import type { StateName } from '../../tetris/circuit/control.ts';
import type { ButtonName } from '../../tetris/rig/buttons.ts';
import type { Reading } from '../../tetris/rig/pacer.ts';
import type { FromWorker, Switches, ToWorker } from './messages.ts';

/** The page's end of the simulated board, which runs in a worker. */
export class Bench {
  readonly hasPicture = signal(false);
  readonly led = signal(0);
  readonly state = signal<StateName>('S_idle');
  readonly reading = signal<Reading | undefined>(undefined);
  readonly switches = signal<Switches>({ reset: false, speed: 0 });
  readonly held = signal<ReadonlySet<ButtonName>>(new Set());
  /** Why the worker died. Empty if it never loaded. */
  readonly failure = signal<string | undefined>(undefined);
  private worker: Worker | undefined;

  /** Starts the circuit, drawing on this canvas. Returns what switches it off. */
  powerOn(canvas: HTMLCanvasElement): () => void {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const context = canvas.getContext('2d');
    this.worker = worker;
    worker.onerror = (event) => {
      this.failure.value = event.message ?? '';
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === 'reading') {
        this.reading.value = data.reading;
        return;
      }
      context?.putImageData(new ImageData(new Uint8ClampedArray(data.buffer), SCREEN.width), 0, 0);
      this.lend(data.buffer);
      this.hasPicture.value = true;
      this.led.value = data.led;
      this.state.value = data.state;
    };

    const followVisibility = (): void => this.send({ kind: 'running', running: !document.hidden });
    document.addEventListener('visibilitychange', followVisibility);
    this.lend(new ArrayBuffer(4 * SCREEN.width * SCREEN.height));
    followVisibility();
    return () => {
      document.removeEventListener('visibilitychange', followVisibility);
      worker.terminate();
    };
  }

  /** Each push is a press, even while another finger or key holds the same button. */
  push(button: ButtonName): void {
    this.release(button);
    this.held.value = new Set([...this.held.value, button]);
    this.send({ kind: 'button', button, down: true });
  }

  release(button: ButtonName): void {
    if (!this.held.value.has(button)) return;
    this.held.value = new Set([...this.held.value].filter((other) => other !== button));
    this.send({ kind: 'button', button, down: false });
  }

  setSwitches(change: Partial<Switches>): void {
    this.switches.value = { ...this.switches.value, ...change };
    this.send({ kind: 'switches', switches: this.switches.value });
  }

  private lend(buffer: ArrayBuffer): void {
    this.send({ kind: 'buffer', buffer }, [buffer]);
  }

  private send(message: ToWorker, transfer: Transferable[] = []): void {
    this.worker?.postMessage(message, transfer);
  }
}
