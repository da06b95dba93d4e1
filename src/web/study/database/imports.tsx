import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_ZIP_MEMBERS } from '../../../gomoku/database/limits.ts';
import { LIMITS } from '../../../gomoku/records/limits.ts';
import { databaseText } from '../../../text/gomoku/database.ts';
import { describeImport, explainImportProblem } from '../../../text/gomoku/describe-database.ts';
import { gomokuText } from '../../../text/gomoku/game.ts';
import { language, textOf } from '../../shell/preferences.ts';
import { Button } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { emptyDatabase, importFiles, lastImport, stopImport } from './client.ts';

/** Adding games, what came of the last time, and emptying the database. */
export function Imports({ mayEmpty }: { mayEmpty: boolean }): JSX.Element {
  const text = textOf(databaseText);
  const [isAsking, setIsAsking] = useState(false);
  const report = lastImport.value;
  if (report?.state === 'running') {
    return (
      <div class="study-row database-progress">
        <progress aria-label={text.page.importFiles} />
        <small class="muted">{text.importing(report.counts.added + report.counts.known, report.path)}</small>
        <Button onClick={stopImport}>{text.page.stop}</Button>
      </div>
    );
  }
  const unlisted = report ? report.problemCount - report.problems.length : 0;
  return (
    <>
      <p role="status" class="database-report">
        {report &&
          [
            ...(report.state === 'stopped' ? [text.page.stopped] : []),
            ...describeImport(report.counts, language.value),
          ].join(' ')}
      </p>
      {report && report.problemCount > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must take the keys
        <ul class="games-problems" tabIndex={0}>
          {report.problems.map((problem, index) => (
            <li key={index}>
              {explainImportProblem(problem, { ...LIMITS, members: MOST_ZIP_MEMBERS }, language.value)}
            </li>
          ))}
          {unlisted > 0 && <li>{text.page.moreProblems(unlisted)}</li>}
        </ul>
      )}
      <div class="study-row database-actions">
        <FileButton picks="files" onFiles={importFiles}>
          {text.page.importFiles}
        </FileButton>
        <FileButton picks="folder" onFiles={importFiles}>
          {text.page.importFolder}
        </FileButton>
        {mayEmpty && (
          <button type="button" class="study-link" onClick={() => setIsAsking(true)}>
            {text.page.empty}
          </button>
        )}
      </div>
      {isAsking && <EmptyDialog close={() => setIsAsking(false)} />}
    </>
  );
}

function EmptyDialog({ close }: { close: () => void }): JSX.Element {
  const text = textOf(databaseText).page;
  const actions = (
    <>
      <Button onClick={() => void emptyDatabase().then(close)}>{text.empty}</Button>
      <Button primary autofocus onClick={close}>
        {textOf(gomokuText).cancel}
      </Button>
    </>
  );
  return (
    <Dialog title={text.emptyTitle} onCancel={close} actions={actions}>
      <p>{text.emptyDetail}</p>
    </Dialog>
  );
}
