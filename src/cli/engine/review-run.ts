import { FAULTS, isFault, shownMove } from '../../gomoku/analysis/rating.ts';
import { earlyEndOf, type RatedTurn, reviewTurns, turnsTo } from '../../gomoku/analysis/review.ts';
import { shownScore } from '../../gomoku/analysis/scores.ts';
import { runPlan } from '../../gomoku/analysis/search-plan.ts';
import { newSearcher } from '../../gomoku/engine/node-threads.ts';
import { makePoint } from '../../gomoku/rules/index.ts';
import { describeMove, describeScore } from '../../text/gomoku/describe-review.ts';
import { gomokuText } from '../../text/gomoku/game.ts';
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
  showProgress('');

  const { size } = record;
  const early = earlyEndOf(record.tree, turns);
  if (early) console.error(text.endsEarly(early.number, early.all));
  if (options.json) {
    print(JSON.stringify({ size, rule, ruleAssumed, moves: rated.map((turn) => dataOf(turn, size)) }), language);
    return;
  }
  const heading = [describeRule({ rule, ruleAssumed }, language), text.heading];
  print([...heading, ...tableOf(rated, size, language), '', ...talliesOf(rated, language)].join('\n'), language);
}

function dataOf({ number, colour, verdict, played, best }: RatedTurn, size: number): object {
  return { number, colour, ...moveData(played, size), verdict, best: moveData(best, size) };
}

function tableOf(rated: readonly RatedTurn[], size: number, language: Language): string[] {
  const text = reviewText[language];
  const rows = rated.map(({ number, colour, verdict, played, best }) => [
    `${number}.`.padStart(4),
    gomokuText[language].colours[colour],
    makePoint(played.point, size),
    describeScore(shownScore(played.score), language),
    isFault(verdict) ? paint('red', text.verdicts[verdict], process.stdout) : text.verdicts[verdict],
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
