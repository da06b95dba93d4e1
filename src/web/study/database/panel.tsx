import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { NextMove } from '../../../gomoku/database/explorer.ts';
import type { ListedGame } from '../../../gomoku/database/findings.ts';
import { makePoint, PASS } from '../../../gomoku/rules/index.ts';
import { databaseText } from '../../../text/gomoku/database.ts';
import { describeTally } from '../../../text/gomoku/describe-database.ts';
import { gomokuText } from '../../../text/gomoku/game.ts';
import { nameOpening } from '../../../text/gomoku/opening-names.ts';
import { language, textOf } from '../../shell/preferences.ts';
import { Button, Choice, Notice } from '../../ui/controls.tsx';
import { GameRow, titleOf } from '../games-panel.tsx';
import type { OpenRecord } from '../open-record.ts';
import type { Workspace } from '../workspace.ts';
import { answer, fault, filter, look, query, recordOf, revision } from './client.ts';
import { FilterFields } from './filter-fields.tsx';
import { Imports } from './imports.tsx';
import type { DatabaseFault } from './worker.ts';
import './panel.css';

const PAGE = 30;
/** A narrower part of a bar has no room for its figure. */
const LEAST_LABELLED_PERCENT = 16;

export function DatabasePanel({ workspace }: { workspace: Workspace }): JSX.Element {
  const text = textOf(databaseText).page;
  const opened = workspace.current.value;
  const { position } = opened.study.diagram.value;
  const [most, setMost] = useState(PAGE);
  const subject = look.value === 'all' ? undefined : position;
  useEffect(() => setMost(PAGE), [subject, filter.value]);
  useEffect(
    () => void query({ look: look.value, position, filter: filter.value, most }),
    [subject, look.value, filter.value, most, revision.value],
  );

  const found = answer.value;
  const isCurrent = found?.query.look === look.value && (!subject || found.query.position === position);
  return (
    <>
      {fault.value && <Notice message={explain(fault.value)} />}
      {found?.total === 0 && <p class="muted">{text.lede}</p>}
      {found && found.total > 0 && (
        <>
          <Choice
            label={text.look}
            hidesLabel
            options={['position', 'pattern', 'all'] as const}
            value={look.value}
            nameOf={(name) => text.looks[name]}
            hint={look.value === 'pattern' ? text.patternHint : undefined}
            onChange={(name) => (look.value = name)}
          />
          <FilterFields />
          {/* What is shown for the position before must not be played in this one. */}
          <section class="games database-findings" aria-busy={!isCurrent}>
            <h3>{describeTally(found, language.value)}</h3>
            {found.moves && found.moves.length > 0 && (
              <NextMoves moves={found.moves} opened={isCurrent ? opened : undefined} size={found.query.position.size} />
            )}
            <ol>
              {found.listed.map((game) => (
                <ListedRow
                  key={game.number}
                  game={game}
                  showsMove={found.query.look === 'pattern'}
                  workspace={workspace}
                />
              ))}
            </ol>
            {found.games > found.listed.length && <Button onClick={() => setMost(2 * most)}>{text.more}</Button>}
          </section>
        </>
      )}
      <Imports mayEmpty={Boolean(found?.total) || fault.value?.code === 'damaged'} />
    </>
  );
}

function explain(trouble: DatabaseFault): string {
  const text = textOf(databaseText);
  if (trouble.code === 'other') return text.page.failed(trouble.cause);
  return trouble.code === 'full' ? text.page.full : text.faults[trouble.code];
}

function NextMoves({
  moves,
  size,
  opened,
}: {
  moves: readonly NextMove[];
  size: number;
  opened: OpenRecord | undefined;
}): JSX.Element {
  const text = textOf(databaseText);
  const row = (move: NextMove): JSX.Element => {
    const { point, games, black, draws, white } = move;
    const name = point === PASS ? textOf(gomokuText).pass : makePoint(point, size);
    const play = (): void => {
      const error = opened?.study.play(point);
      if (opened && error) opened.view.refusal.value = { error, point };
    };
    const hover = (at: number | undefined) => (): void => {
      if (opened) opened.view.hovered.value = at === PASS ? undefined : at;
    };
    return (
      <li key={point}>
        <button
          type="button"
          class="database-move"
          aria-label={`${name}, ${describeTally(move, language.value)}`}
          onClick={play}
          onPointerMove={hover(point)}
          onPointerLeave={hover(undefined)}
        >
          <b>{name}</b>
          <span>{games.toLocaleString('en')}</span>
          <span class="database-bar">
            {Object.entries({ black, draws, white }).map(([kind, count]) => {
              const percent = Math.round((100 * count) / games);
              return (
                <span key={kind} data-kind={kind} style={{ width: `${(100 * count) / games}%` }}>
                  {percent >= LEAST_LABELLED_PERCENT && `${percent}%`}
                </span>
              );
            })}
          </span>
        </button>
      </li>
    );
  };
  return <ol aria-label={text.page.nextMoves}>{moves.map(row)}</ol>;
}

function ListedRow({
  game,
  showsMove,
  workspace,
}: {
  game: ListedGame;
  showsMove: boolean;
  workspace: Workspace;
}): JSX.Element {
  const text = textOf(databaseText);
  const title = titleOf(game) ?? `#${game.number}`;
  const open = async (): Promise<void> => {
    const sgf = await recordOf(game.number);
    if (sgf === undefined || (await workspace.openFile(new File([sgf], `${title}.sgf`)))) return;
    const { study } = workspace.current.value;
    const moves = study.tree.pathTo(study.tree.endOf()).filter((node) => study.tree.moveAt(node));
    // Stones that were set up are moves to the database, and not to the record.
    if (game.at > 0 && moves.length === game.moves.length) study.goTo(moves[game.at - 1]);
  };
  const details = [
    text.scores[game.result ?? 'unknown'],
    showsMove ? text.atMove(game.at) : text.length(game.moves.length),
    game.date,
    nameOpening(game.opening, language.value),
    game.event,
  ];
  return <GameRow title={title} details={details} isShown={false} onOpen={open} />;
}
