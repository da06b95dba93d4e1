import type { JSX } from 'preact';
import type { Area } from '../../gomoku/match/index.ts';
import type { OpeningGuide } from '../../gomoku/session/index.ts';
import { centre, PITCH } from './board-view.tsx';
import './opening-marks.css';

/** What the board shows of an opening: the square that the next stone must be in or out of, and the offers. */
export function OpeningMarks({ guide: { area, offers }, size }: { guide: OpeningGuide; size: number }): JSX.Element {
  return (
    <>
      {area && <AllowedArea area={area} size={size} />}
      {offers.map((point, index) => (
        <g key={point} class="board-offer" transform={`translate(${centre(point, size)})`}>
          <circle r="16" />
          <text>{String.fromCharCode(65 + index)}</text>
        </g>
      ))}
    </>
  );
}

/** The points that are not allowed are shaded. */
function AllowedArea({ area: { reach, isOutside }, size }: { area: Area; size: number }): JSX.Element {
  const square = (half: number): string => {
    const [corner, side] = [((size >> 1) - half - 0.5) * PITCH, (2 * half + 1) * PITCH];
    return `M${corner} ${corner}h${side}v${side}h${-side}z`;
  };
  return (
    <g class="board-area">
      <path class="board-area-shade" d={square(reach) + (isOutside ? '' : square(size >> 1))} />
      <path class="board-area-edge" d={square(reach)} />
    </g>
  );
}
