import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  centreOf,
  forbiddenPoints,
  legalPoints,
  makePoint,
  type Notation,
  type Point,
  type Position,
  parsePoint,
} from '../../gomoku/rules/index.ts';
import type { OpeningGuide } from '../../gomoku/session/index.ts';
import { gomokuText } from '../../text/gomoku/game.ts';
import { openingText } from '../../text/gomoku/openings.ts';
import { textOf } from '../shell/preferences.ts';
import { BoardView } from './board-view.tsx';
import { OpeningMarks } from './opening-marks.tsx';
import { PointEntry } from './point-entry.tsx';
import { PointGrid } from './point-grid.tsx';
import { settings } from './settings.ts';

/** What a game, here or online, does with a chosen point. */
export interface Mover {
  place(point: Point): void;
  placeTyped(text: string): void;
  forgetRefusal(): void;
}

interface PlayAreaProps {
  readonly game: Position;
  /** The game with the stones that have not reached the server. */
  readonly unsent?: Position;
  readonly notation: Notation;
  readonly mayMove: boolean;
  readonly guide?: OpeningGuide;
  readonly mover: Mover;
  readonly hintPoint: Point | undefined;
  /** A hint in words, or what the opening asks. */
  readonly advice: string | undefined;
  readonly error: string | undefined;
  /** What to say when it is not this player's move. */
  readonly idle: string;
  /** No stone will be asked for, so there is no typed entry. */
  readonly isReadOnly?: boolean;
  /** Questions for the player. They go after the board, so that it never moves under a finger. */
  readonly children?: ComponentChildren;
}

/** The two ways to choose a point, the board and the typed entry, which share one preview. */
export function PlayArea({
  game,
  unsent,
  notation,
  mayMove,
  guide,
  mover,
  hintPoint,
  advice,
  error,
  idle,
  isReadOnly,
  children,
}: PlayAreaProps): JSX.Element {
  const text = textOf(gomokuText);
  const { size } = game;
  const nameOf = (point: Point): string => makePoint(point, size, notation);
  const legal = useMemo(() => new Set(mayMove ? (guide?.allowed ?? legalPoints(game)) : []), [game, mayMove, guide]);
  const forbidden = useMemo(() => forbiddenPoints(game), [game]);
  const [hovered, setHovered] = useState<Point>();
  const [typed, setTyped] = useState('');
  // A first tap holds only for the position in which it was made.
  const [firstTap, setFirstTap] = useState<{ point: Point; game: Position }>();

  const tapped = firstTap?.game === game && legal.has(firstTap.point) ? firstTap.point : undefined;
  const typedPoint = parsePoint(typed, size, notation);
  const aimed = typedPoint.ok ? typedPoint.value : tapped;
  const preview = [aimed, hovered].find((point) => point !== undefined && legal.has(point));

  const pick = (point: Point, byTouch: boolean): void => {
    const isFirstTap = byTouch && settings.value.confirmTouch && point !== tapped && legal.has(point);
    setTyped('');
    setFirstTap(isFirstTap ? { point, game } : undefined);
    if (isFirstTap) mover.forgetRefusal();
    else mover.place(point);
  };

  const describe = (point: Point): string => {
    const stone = game.board.stones[point];
    const mark = guide?.offers.includes(point) ? textOf(openingText).offered : forbidden.has(point) && text.forbidden;
    const content = stone ? text.colours[stone] : mark;
    return content ? `${nameOf(point)}, ${content}` : nameOf(point);
  };

  return (
    <>
      <BoardView
        position={game}
        unsent={unsent}
        notation={notation}
        look={settings.value.look}
        hint={hintPoint}
        marks={guide && <OpeningMarks guide={guide} size={size} />}
        forbidden={[...forbidden.keys()]}
        preview={preview}
        guides={preview === aimed}
      >
        <PointGrid size={size} label={text.board} describe={describe} onHover={setHovered} onPick={pick} />
      </BoardView>
      <div class="gomoku-entry">
        {children}
        <PointEntry
          value={typed}
          example={nameOf(centreOf(size))}
          error={error}
          advice={tapped === undefined ? advice : text.tapAgain(nameOf(tapped))}
          idle={mayMove ? text.pickPoint : idle}
          hasField={!isReadOnly}
          onInput={setTyped}
          onSubmit={(entry) => {
            if (entry.trim() !== '') mover.placeTyped(entry);
            else if (tapped !== undefined) mover.place(tapped);
            setTyped('');
          }}
        />
      </div>
    </>
  );
}
