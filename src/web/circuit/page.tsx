import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SCREEN } from '../../devices/vga-timing.ts';
import { CLOCKS_PER_MS } from '../../tetris/rig/buttons.ts';
import { circuitText } from '../../text/circuit.ts';
import { shellText } from '../../text/shell.ts';
import { textOf } from '../shell/preferences.ts';
import { Button, Notice, Panel } from '../ui/controls.tsx';
import { Bench } from './bench.ts';
import { Board } from './board.tsx';
import { connectKeyboard } from './keyboard.ts';
import './page.css';

const BOARD_MHZ = CLOCKS_PER_MS / 1000;

export default function CircuitPage(): JSX.Element {
  const text = textOf(circuitText);
  const [bench, setBench] = useState(() => new Bench());
  const failure = bench.failure.value;
  useLayoutEffect(() => connectKeyboard(bench), [bench]);
  return (
    <div class="lab">
      <h1 class="visually-hidden">{textOf(shellText).pages.lab}</h1>
      {failure !== undefined && (
        <Notice message={text.stopped(failure || text.notLoaded)}>
          <Button onClick={() => setBench(new Bench())}>{text.powerOn}</Button>
        </Notice>
      )}
      <Monitor bench={bench} />
      <div class="lab-side">
        <Board bench={bench} />
        <Meter bench={bench} />
        <Keys />
      </div>
    </div>
  );
}

function Monitor({ bench }: { bench: Bench }): JSX.Element {
  const text = textOf(circuitText);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => bench.powerOn(canvas.current as HTMLCanvasElement), [bench]);
  return (
    <figure class="lab-monitor" data-on={bench.hasPicture.value}>
      <canvas ref={canvas} {...SCREEN} role="img" aria-label={text.monitor} />
      {!bench.hasPicture.value && <p>{text.noSignal}</p>}
      <figcaption>VGA 640 × 480</figcaption>
    </figure>
  );
}

function Meter({ bench }: { bench: Bench }): JSX.Element {
  const text = textOf(circuitText);
  const reading = bench.reading.value;
  const percent = (fraction: number): string => `${Math.round(100 * fraction)}%`;
  const figures = [
    [text.clock, reading && `${reading.mhz.toFixed(1)} MHz`],
    [text.realTime, reading && percent(reading.mhz / BOARD_MHZ)],
    [text.load, reading && percent(reading.load)],
  ];
  return (
    <Panel title={text.simulation}>
      <dl class="lab-meter">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value ?? '–'}</dd>
          </div>
        ))}
      </dl>
      {reading && reading.mhz < 0.9 * BOARD_MHZ && reading.load > 0.8 && <p class="lab-note">{text.slow}</p>}
    </Panel>
  );
}

function Keys(): JSX.Element {
  const text = textOf(circuitText);
  const { move, rotate, down, start } = text.keyHelp;
  return (
    <Panel title={text.keys} class="lab-keys">
      <ul>
        <li>
          <kbd>Enter</kbd> {start}
        </li>
        <li>
          <kbd>←</kbd> <kbd>→</kbd> {move}
        </li>
        <li>
          <kbd>↑</kbd> {rotate}
        </li>
        <li>
          <kbd>↓</kbd> {down}
        </li>
      </ul>
      <p class="lab-note">{text.oneMove}</p>
    </Panel>
  );
}
