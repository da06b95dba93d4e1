import { FAULTS, isFault, shownMove, type Verdict } from '../../gomoku/analysis/rating.ts';
import { earlyEndOf, type RatedTurn, reviewTurns, turnsTo } from '../../gomoku/analysis/review.ts';
import { shownScore } from '../../gomoku/analysis/scores.ts';
import { runPlan } from '../../gomoku/analysis/search-plan.ts';
import { type RatedDecision, reviewOpening, type ScoredAnswer } from '../../gomoku/computer/opening-review.ts';
import { newSearcher } from '../../gomoku/engine/node-threads.ts';
import { openingOfRecord, storyOfRecord } from '../../gomoku/records/decisions.ts';
import { makePoint } from '../../gomoku/rules/index.ts';
import { describeOpening, describeRatedDecision } from '../../text/gomoku/describe-opening.ts';
import { describeMove, describeScore } from '../../text/gomoku/describe-review.ts';
import { gomokuText } from '../../text/gomoku/game.ts';
import { openingText } from '../../text/gomoku/openings.ts';
import { reviewText } from '../../text/gomoku/review.ts';
import type { Language } from '../../text/language.ts';
import { paint } from '../colour.ts';
import { CommandError, EXIT } from '../errors.ts';
import { print } from '../output.ts';
import { showProgress } from '../process.ts';
import { describeRule, type RecordOptions, readRecordInput } from '../records/reading.ts';
import type { SearchOptions } from './flags.ts';
import { moveData } from './score-data.ts';
import { inColumns } from './table.ts';

type ReviewOptions = RecordOptions & SearchOptions;

export async function reviewInput(input: string, options: ReviewOptions, language: Language): Promise<void> {
  const text = reviewText[language];
  const { record, rule, ruleAssumed } = await readRecordInput(input, options, language);
  const turns = turnsTo(record, record.tree.endOf(), rule);
  if (turns.length === 0) throw new CommandError(text.noMoves, EXIT.badInput);

  const searcher = newSearcher();
  searcher.prepare(rule, options.threads);
  let done = 0;
  const review = reviewTurns(turns, { milliseconds: options.time }, () =>
    showProgress(text.progress(++done, turns.length)),
  );
  const rated = runPlan(searcher, review, options.threads);
  const opening = openingOfRecord(record, rule);
  const decisions = opening ? runPlan(searcher, reviewOpening(opening, { milliseconds: options.time })) : [];
  const story = storyOfRecord(record);
  showProgress('');

  const { size } = record;
  const early = earlyEndOf(record.tree, turns);
  if (early) console.error(text.endsEarly(early.number, early.all));
  if (options.json) {
    const moves = rated.map((turn) => dataOf(turn, size));
    const ofOpening = {
      opening: story.named ?? null,
      decisions: decisions.map((decision) => decisionData(decision, size)),
    };
    print(JSON.stringify({ size, rule, ruleAssumed, ...ofOpening, moves }), language);
    return;
  }
  const about = describeOpening(story, (point) => makePoint(point, size), language);
  const heading = [
    describeRule({ rule, ruleAssumed }, language),
    ...(about.length > 0 ? [about.join(' · ')] : []),
    ...(decisions.length > 0
      ? [openingText[language].reviewHeading, ...decisionTable(decisions, size, language), '']
      : []),
    text.heading,
  ];
  print([...heading, ...tableOf(rated, size, language), '', ...talliesOf(rated, language)].join('\n'), language);
}

function dataOf({ number, colour, verdict, played, best }: RatedTurn, size: number): object {
  return { number, colour, ...moveData(played, size), verdict, best: moveData(best, size) };
}

function decisionData({ step, isOpeners, stones, verdict, played, best }: RatedDecision, size: number): object {
  const answerData = ({ answer, chance }: ScoredAnswer): object => ({
    answer: typeof answer === 'number' ? makePoint(answer, size) : answer,
    chance: Number(chance.toFixed(3)),
  });
  const by = isOpeners ? 'opener' : 'second';
  return { by, kind: step.kind, stones, ...answerData(played), verdict, best: best ? answerData(best) : null };
}

const verdictIn = (verdict: Verdict, language: Language): string =>
  isFault(verdict)
    ? paint('red', reviewText[language].verdicts[verdict], process.stdout)
    : reviewText[language].verdicts[verdict];

function decisionTable(decisions: readonly RatedDecision[], size: number, language: Language): string[] {
  const rows = decisions.map((decision) => {
    const {
      who,
      what,
      percent,
      better = '',
    } = describeRatedDecision(decision, (point) => makePoint(point, size), language);
    return [`  ${who}`, what, percent, verdictIn(decision.verdict, language), isFault(decision.verdict) ? better : ''];
  });
  return inColumns(rows);
}

function tableOf(rated: readonly RatedTurn[], size: number, language: Language): string[] {
  const text = reviewText[language];
  const rows = rated.map(({ number, colour, verdict, played, best }) => [
    `${number}.`.padStart(4),
    gomokuText[language].colours[colour],
    makePoint(played.point, size),
    describeScore(shownScore(played.score), language),
    verdictIn(verdict, language),
    isFault(verdict) && best.point !== played.point ? text.better(describeMove(shownMove(best, size), language)) : '',
  ]);
  return inColumns(rows);
}

function talliesOf(rated: readonly RatedTurn[], language: Language): string[] {
  const text = reviewText[language];
  return (['black', 'white'] as const).map((side) => {
    const faults = FAULTS.flatMap((fault) => {
      const count = rated.filter(({ colour, verdict }) => colour === side && verdict === fault).length;
      return count > 0 ? `${text.verdicts[fault]} × ${count}` : [];
    });
    return text.tally(gomokuText[language].colours[side], faults);
  });
}
