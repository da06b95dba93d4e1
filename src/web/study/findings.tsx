// What the engine has found in the position on the board.
import type { JSX } from 'preact';
import { type FoundLine, pointsIn, stonesOf } from '../../gomoku/analysis/analyse.ts';
import { movesIn, shownScore } from '../../gomoku/analysis/scores.ts';
import { summaryOf } from '../../gomoku/analysis/summary.ts';
import { makePoint, opposite } from '../../gomoku/rules/index.ts';
import { analysisText } from '../../text/gomoku/analysis.ts';
import { describeFutile, describeSummary } from '../../text/gomoku/describe-analysis.ts';
import { describeScore } from '../../text/gomoku/describe-review.ts';
import { gomokuText } from '../../text/gomoku/game.ts';
import { studyText } from '../../text/gomoku/study.ts';
import { language, textOf } from '../shell/preferences.ts';
import { Icon } from '../ui/icon.tsx';
import type { Analysis } from './analyst.ts';
import type { OpenRecord } from './open-record.ts';
import { settings } from './view.ts';

/** The half row shows that there are more to scroll to. */
const DEFENCE_ROWS = 5.5;

export function Findings(opened: OpenRecord): JSX.Element {
  const { analyst, view } = opened;
  const { analysis, inquiry } = analyst;
  const { goal, count } = inquiry.question(settings.value.lines);
  const rows = goal === 'defences' ? DEFENCE_ROWS : goal === 'fours' || goal === 'threats' ? 1 : count;
  return (
    <>
      <Verdict {...opened} />
      {goal === 'defences' && <Threat analysis={analysis} />}
      <ol
        class="study-lines"
        aria-label={textOf(studyText).bestLines}
        style={{ '--lines': rows }}
        onPointerLeave={() => (view.glance.value = undefined)}
      >
        {analysis?.lines.map((line) => (
          <LineRow key={String(line.moves.slice(0, stonesOf(goal)))} line={line} opened={opened} />
        ))}
      </ol>
    </>
  );
}

function Verdict({ analyst, view }: OpenRecord): JSX.Element {
  const text = textOf(studyText);
  const { analysis } = analyst;
  const best = analysis?.lines.at(0) ?? analysis?.futile.at(0);
  const summary =
    analysis && (best || analysis.state !== 'thinking')
      ? summaryOf(analysis.position, analysis.question.goal, analysis, analysis.state === 'settled')
      : undefined;
  const idle = analyst.review?.isRunning ? text.reviewing : textOf(gomokuText).hintThinking;
  const words = summary ? describeSummary(summary, language.value) : idle;
  return (
    <div class="study-verdict">
      {best && summary?.kind === 'wins' ? (
        <button
          type="button"
          class="study-proof"
          title={text.stepThrough}
          onClick={() => view.pin({ moves: best.moves, count: 1 })}
        >
          {words}
          <Icon name="forward" />
        </button>
      ) : (
        <b>{words}</b>
      )}
      {analysis && analysis.depth > 0 && analysis.state !== 'settled' && (
        <small class="muted">
          {text.speed(analysis.depth, (analysis.nodes / Math.max(1, analysis.milliseconds) / 1000).toFixed(2))}
        </small>
      )}
      {analysis?.state === 'resting' && (
        <button type="button" class="study-link" onClick={() => analyst.goDeeper()}>
          {text.goDeeper}
        </button>
      )}
    </div>
  );
}

function Threat({ analysis }: { analysis: Analysis | undefined }): JSX.Element {
  const text = textOf(analysisText);
  if (!analysis?.threat) return <p class="study-threat">{analysis?.lines.at(0) && text.noThreat}</p>;
  const { threat, futile, position } = analysis;
  return (
    <p class="study-threat">
      {text.threat(textOf(gomokuText).colours[opposite(position.turn)], movesIn(threat.score.plies))}
      {text.colon}
      <span class="study-count">{threat.moves.map((point) => makePoint(point, position.size)).join(' ')}</span>
      <br />
      {describeFutile(analysis, pointsIn(futile).length, language.value)}
    </p>
  );
}

function LineRow({ line, opened: { study, view, analyst } }: { line: FoundLine; opened: OpenRecord }): JSX.Element {
  const { score, moves, mirrors } = line;
  const { size } = study.record;
  const stones = stonesOf(analyst.inquiry.goal.value);
  const pinned = view.pinned.value;
  const images = stones === 1 ? mirrors.map((point) => makePoint(point, size)).join(' ') : '';
  const glance =
    (count: number) =>
    (event: PointerEvent): void => {
      if (event.pointerType !== 'touch') view.glance.value = { moves, count };
    };
  const isPinnedAt = (count: number): boolean =>
    pinned?.count === count && moves.slice(0, count).every((point, index) => point === pinned.moves[index]);
  return (
    <li>
      <button
        type="button"
        class="study-score"
        data-kind={score.kind}
        onPointerMove={glance(moves.length)}
        onClick={() => view.pin({ moves, count: stones })}
      >
        {describeScore(shownScore(score), language.value)}
      </button>
      <span>
        {moves.map((point, index) => (
          <button
            key={point}
            type="button"
            tabIndex={-1}
            title={index === 0 && images ? textOf(analysisText).sameAs(images) : undefined}
            data-first={index < stones}
            data-current={isPinnedAt(index + 1)}
            onPointerMove={glance(index + 1)}
            onClick={() => view.pin({ moves, count: index + 1 })}
          >
            {makePoint(point, size)}
            {index === 0 && images && <small>={mirrors.length > 1 ? '…' : images}</small>}
          </button>
        ))}
      </span>
    </li>
  );
}
