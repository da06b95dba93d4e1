import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { SEGMENTS } from '../../../../devices/seven-segment.ts';
import { digitsOf, LEAST_GLOW } from '../../../../fpga/sim/glow-text.ts';
import type { Glow } from '../../../../fpga/sim/lights.ts';
import { ownPageText } from '../../../../text/fpga/own-page.ts';
import { textOf } from '../../../shell/preferences.ts';
import { SEGMENT_SHAPES } from '../../../ui/seven-segment.tsx';
import type { Run } from '../run/run.ts';

type Props = { readonly run: Run };

const SHADES = 16;
/** While time stands still, what an eye saw a moment ago is left this bright beside what is lit at this very clock. */
const AFTERGLOW = 0.4;

/** The brightness of some lamps, to the eye. They are redrawn only when a shade changes. */
function useShades({ lab }: Run, pick: (glow: Glow) => readonly number[]): number[] {
  const shades = useComputed(() => {
    const board = lab.get('board');
    if (!board) return '[]';
    const lit = pick(board.lit);
    // An eye sees a short duty as brighter than it is.
    const seen = pick(board.glow).map(Math.sqrt);
    const shown = lab.isSlow.value ? seen.map((level, at) => Math.max(lit[at], AFTERGLOW * level)) : seen;
    return JSON.stringify(shown.map((level) => Math.round(SHADES * level) / SHADES));
  });
  return JSON.parse(shades.value);
}

export function Leds({ run }: Props): JSX.Element {
  const { leds } = run.design.panel;
  const shades = useShades(run, (glow) => glow.leds);
  const lit = leds.filter((_, at) => shades[at] >= LEAST_GLOW).map(({ label }) => label);
  return (
    <div class="own-leds" role="img" aria-label={textOf(ownPageText).board.leds(lit)}>
      {leds.map(({ label, name }, at) => (
        <span key={label} title={name} style={{ '--glow': shades[at] ?? 0 }}>
          {label}
        </span>
      ))}
    </div>
  );
}

export function Digits({ run }: Props): JSX.Element {
  const shades = useShades(run, (glow) => glow.digits.flat());
  const digits = Array.from({ length: run.design.panel.digits }, (_, place) => ({
    place,
    lamps: shades.slice(8 * place, 8 * place + 8),
  }));
  const shown = useComputed(() => {
    const board = run.lab.get('board');
    return board && digitsOf(board.glow);
  }).value;
  return (
    <svg
      class="seven-segment own-digits"
      viewBox={`-14 -10 ${60 * digits.length + 12} 88`}
      role="img"
      aria-label={textOf(ownPageText).board.digits(shown ?? '')}
    >
      {digits.map(({ place, lamps }) => (
        <g key={place} transform={`translate(${60 * place + 2}) skewX(-6)`}>
          {SEGMENTS.map((segment, at) => (
            <path key={segment} d={SEGMENT_SHAPES[segment]} style={{ '--glow': lamps[at] ?? 0 }} />
          ))}
          <circle cx="45" cy="63" r="3" style={{ '--glow': lamps[7] ?? 0 }} />
        </g>
      ))}
    </svg>
  );
}
