import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { forbiddenPoints, legalPoints, type Point, type Position, parsePoint } from '../../gomoku/rules/index.ts';
import { gomokuText } from '../../text/gomoku.ts';
import { centreOf } from '../../words/match.ts';
import { textOf } from '../shell/preferences.ts';
import { BoardView } from './board-view.tsx';
import { PointEntry } from './point-entry.tsx';
import { PointGrid } from './point-grid.tsx';
import type { Session } from './session.ts';
import { NOTATION, settings } from './settings.ts';
import { explain, nameOf } from './words.ts';

/** The two ways to choose a point, the board and the typed entry, which share one preview. */
export function PlayArea({ session }: { session: Session }): JSX.Element {
  const text = textOf(gomokuText);
  const { game } = session.table.match;
  const { size } = game;
  const { mayMove } = session;
  const legal = useMemo(() => new Set(mayMove ? legalPoints(game) : []), [game, mayMove]);
  const forbidden = useMemo(() => forbiddenPoints(game), [game]);
  const [hovered, setHovered] = useState<Point>();
  const [typed, setTyped] = useState('');
  // A first tap holds only for the position in which it was made.
  const [firstTap, setFirstTap] = useState<{ point: Point; game: Position }>();

  const tapped = firstTap?.game === game && mayMove ? firstTap.point : undefined;
  const typedPoint = parsePoint(typed, size, NOTATION);
  const aimed = typedPoint.ok ? typedPoint.value : tapped;
  const preview = [aimed, hovered].find((point) => point !== undefined && legal.has(point));

  const pick = (point: Point, byTouch: boolean): void => {
    const isFirstTap = byTouch && settings.value.confirmTouch && point !== tapped && legal.has(point);
    setTyped('');
    setFirstTap(isFirstTap ? { point, game } : undefined);
    if (isFirstTap) session.refusal.value = undefined;
    else session.place(point);
  };

  const describe = (point: Point): string => {
    const stone = game.board.stones[point];
    const content = stone ? text.colours[stone] : forbidden.has(point) && text.forbidden;
    return content ? `${nameOf(point, size)}, ${content}` : nameOf(point, size);
  };

  const refusal = session.refusal.value;
  let idle = mayMove ? text.pickPoint : text.thinking;
  if (session.table.match.ending) idle = text.refusals['game-over'];
  else if (session.engineFailed.value) idle = '';
  return (
    <>
      <BoardView
        position={game}
        notation={NOTATION}
        forbidden={[...forbidden.keys()]}
        preview={preview}
        guides={preview === aimed}
      >
        <PointGrid size={size} label={text.board} describe={describe} onHover={setHovered} onPick={pick} />
      </BoardView>
      <PointEntry
        value={typed}
        example={nameOf(centreOf(size), size)}
        error={refusal && explain(refusal, size)}
        hint={tapped === undefined ? undefined : text.tapAgain(nameOf(tapped, size))}
        idle={idle}
        onInput={setTyped}
        onSubmit={(entry) => {
          if (entry.trim() !== '') session.placeTyped(entry);
          else if (tapped !== undefined) session.place(tapped);
          setTyped('');
        }}
      />
    </>
  );
}
