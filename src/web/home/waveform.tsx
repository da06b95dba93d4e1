import type { JSX } from 'preact';

const LEFT = 48;
const PERIOD = 20;
const CLOCKS = 18;

/** A press of start, as a logic analyser would sketch it: each state with its first clock and its length. */
const STATES = [
  ['S_idle', 0, 5],
  ['S_new', 5, 3],
  ['S_hold', 8, 6],
  ['S_down', 14, 4],
] as const;

export function Waveform(): JSX.Element {
  const half = PERIOD / 2;
  return (
    <svg class="waveform" viewBox={`0 0 ${LEFT + CLOCKS * PERIOD + 1} 92`} aria-hidden="true">
      <text y="16">clk</text>
      <path d={`M${LEFT} 20${`v-16h${half}v16h${half}`.repeat(CLOCKS)}`} />
      <text y="48">start</text>
      <path class="waveform-press" d={`M${LEFT} 52h${3 * PERIOD}v-16h${2 * PERIOD}v16H${LEFT + CLOCKS * PERIOD}`} />
      <text y="82">state</text>
      {STATES.map(([name, first, length]) => (
        <g key={name} transform={`translate(${LEFT + first * PERIOD} 78)`}>
          <path d={`M0 0l5-11H${length * PERIOD - 5}l5 11-5 11H5z`} />
          <text x={length * half} y="4" text-anchor="middle">
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}
