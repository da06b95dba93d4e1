import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { centreOf, coordinates, type Point, pointAt } from '../../gomoku/rules/index.ts';
import { hasModifier } from '../ui/keys.ts';
import './point-grid.css';

const KEY_STEPS: Record<string, readonly [dx: number, dy: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

interface PointGridProps {
  readonly size: number;
  readonly label: string;
  readonly describe: (point: Point) => string;
  /** The mouse or the keyboard's cursor is over a point, or has left. */
  readonly onHover: (point: Point | undefined) => void;
  readonly onPick: (point: Point, byTouch: boolean) => void;
}

/** An unseen button on each point, so that mouse, finger, keyboard and screen reader all take one path. */
export function PointGrid({ size, label, describe, onHover, onPick }: PointGridProps): JSX.Element {
  const [cursor, setCursor] = useState(centreOf(size));
  const table = useRef<HTMLTableElement>(null);
  // Not every browser says on the click itself what made it.
  const pointerType = useRef('');
  const lines = Array.from({ length: size }, (_, index) => index);

  const moveCursor = (event: KeyboardEvent, from: Point): void => {
    pointerType.current = '';
    const step = KEY_STEPS[event.key];
    if (!step || hasModifier(event)) return;
    event.preventDefault();
    const { x, y } = coordinates(from, size);
    const clamp = (line: number): number => Math.max(0, Math.min(size - 1, line));
    const next = pointAt(clamp(x + step[0]), clamp(y + step[1]), size) ?? from;
    table.current?.querySelectorAll('button')[next].focus();
    onHover(next);
  };

  const cell = (point: Point): JSX.Element => (
    <td key={point}>
      <button
        type="button"
        aria-label={describe(point)}
        tabIndex={point === cursor ? 0 : -1}
        onFocus={() => setCursor(point)}
        onBlur={() => pointerType.current || onHover(undefined)}
        onKeyDown={(event) => moveCursor(event, point)}
        onPointerEnter={(event) => event.pointerType !== 'touch' && onHover(point)}
        onPointerDown={(event) => {
          pointerType.current = event.pointerType;
        }}
        onClick={(event) => {
          const byTouch = pointerType.current === 'touch';
          // The second half of a double click is no new request.
          if (byTouch || event.detail < 2) onPick(point, byTouch);
        }}
      />
    </td>
  );

  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is a table with this role
    <table ref={table} class="point-grid" role="grid" aria-label={label} onPointerLeave={() => onHover(undefined)}>
      <tbody>
        {lines.map((y) => (
          <tr key={y}>{lines.map((x) => cell(y * size + x))}</tr>
        ))}
      </tbody>
    </table>
  );
}
