// What the study draws over the board.
import type { ComponentChildren, JSX } from 'preact';
import type { FoundLine } from '../../gomoku/analysis/analyse.ts';
import { movesIn, percentOf } from '../../gomoku/analysis/scores.ts';
import type { Label } from '../../gomoku/records/tree.ts';
import type { Foul, Point, Position } from '../../gomoku/rules/index.ts';
import { studyText } from '../../text/gomoku/study.ts';
import { centre } from '../gomoku/board-view.tsx';
import { textOf } from '../shell/preferences.ts';
import type { Marking } from './inquiry.ts';
import './marks.css';

/** More than this would not fit a point. The rest is read out under the board. */
const LABEL_LENGTH = 4;
const FOUL_MARKS: Readonly<Record<Foul, string>> = { 'double-three': '3·3', 'double-four': '4·4', overline: '6+' };
/** A barred ring, and a frame that a percentage fits in. */
const MARKING_SHAPES: Readonly<Record<Marking, string>> = {
  exclude: 'M-9-9a12.7 12.7 0 0 0 18 18a12.7 12.7 0 0 0-18-18l18 18',
  only: 'M-18.5-18.5h37v37h-37z',
};

interface MarkProps {
  readonly position: Position;
  readonly point: Point;
  readonly kind: string;
  readonly children?: ComponentChildren;
}

export function Mark({ position: { size, board }, point, kind, children }: MarkProps): JSX.Element {
  return (
    <g class={`mark mark-${kind} on-${board.stones[point] ?? 'wood'}`} transform={`translate(${centre(point, size)})`}>
      {children}
    </g>
  );
}

function Text({ children }: { children: string }): JSX.Element {
  const width = [...children].reduce((sum, character) => sum + (/[%MW\u2e80-\uffff]/.test(character) ? 1.6 : 1), 0);
  const size = Math.min(20, 52 / width);
  return (
    <text y={0.35 * size} font-size={size}>
      {children}
    </text>
  );
}

export function Numbers({
  position,
  numbers,
  kind,
}: {
  position: Position;
  numbers: ReadonlyMap<Point, number>;
  kind: string;
}): JSX.Element {
  const last = Math.max(...numbers.values());
  return (
    <>
      {[...numbers].map(([point, number]) => (
        <Mark key={point} {...{ position, point }} kind={number === last ? `${kind} mark-last` : kind}>
          <circle r={17} />
          <Text>{String(number)}</Text>
        </Mark>
      ))}
    </>
  );
}

export function Labels({ position, labels }: { position: Position; labels: readonly Label[] }): JSX.Element {
  return (
    <>
      {labels.map(({ point, text }) => (
        <Mark key={point} {...{ position, point }} kind="label">
          <circle r={16} />
          <Text>{[...text.trim()].slice(0, LABEL_LENGTH).join('')}</Text>
        </Mark>
      ))}
    </>
  );
}

export function Fouls({ position, fouls }: { position: Position; fouls: ReadonlyMap<Point, Foul> }): JSX.Element {
  return (
    <>
      {[...fouls].map(([point, foul]) => (
        <Mark key={point} {...{ position, point }} kind="foul">
          <circle r={16} />
          <Text>{FOUL_MARKS[foul]}</Text>
        </Mark>
      ))}
    </>
  );
}

interface ChancesProps {
  readonly position: Position;
  readonly lines: readonly FoundLine[];
}

/** On each line's first move, and more faintly on its mirror images. */
export function Chances({ position, lines }: ChancesProps): JSX.Element {
  const text = textOf(studyText);
  return (
    <>
      {lines.flatMap(({ moves: [first], mirrors, score }, index) =>
        [first, ...mirrors].map((point) => (
          <Mark
            key={point}
            {...{ position, point }}
            kind={`${point === first ? 'chance' : 'mirror'} mark-${score.kind === 'estimate' && index === 0 ? 'best' : score.kind}`}
          >
            <circle r={17} />
            <Text>
              {score.kind === 'estimate' ? `${percentOf(score)}%` : text.shortProof[score.kind](movesIn(score.plies))}
            </Text>
          </Mark>
        )),
      )}
    </>
  );
}

/** The two stones of a pair, in their order. */
export function Pair({ position, moves }: { position: Position; moves: readonly Point[] }): JSX.Element {
  return (
    <>
      {moves.slice(0, 2).map((point, index) => (
        <Mark key={point} {...{ position, point }} kind="chance mark-best">
          <circle r={17} />
          <Text>{'AB'[index]}</Text>
        </Mark>
      ))}
    </>
  );
}

export function Markings({
  position,
  marked,
}: {
  position: Position;
  marked: ReadonlyMap<Point, Marking>;
}): JSX.Element {
  return (
    <>
      {[...marked].map(([point, marking]) => (
        <Mark key={point} {...{ position, point }} kind={marking}>
          <path d={MARKING_SHAPES[marking]} />
        </Mark>
      ))}
    </>
  );
}
