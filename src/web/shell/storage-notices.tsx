import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { shellText } from '../../text/shell.ts';
import { changePersistence, isWarningDue, persistence } from '../persistence.ts';
import { storageProblem } from '../storage.ts';
import { Button, Notice } from '../ui/controls.tsx';
import { route } from './location.ts';
import { textOf } from './preferences.ts';

export function StorageNotices({ path }: { path: string }): JSX.Element | null {
  const text = textOf(shellText);
  // A notice that came with the first move would shift the board under the second, so it waits for the next page.
  const wasAskedBefore = useMemo(() => persistence.value.wasAsked, [path]);
  const dismissProblem = (): void => {
    storageProblem.value = undefined;
  };
  if (storageProblem.value) {
    return (
      <Notice message={text.storage[storageProblem.value]}>
        <Button onClick={dismissProblem}>{text.dismiss}</Button>
      </Notice>
    );
  }
  // An online game has a clock and an opponent, and on a phone needs all the room.
  const isOutOfPlace = path === '/backup' || (path === '/gomoku' && route.value.searchParams.has('game'));
  if (!wasAskedBefore || !isWarningDue.value || isOutOfPlace) return null;
  return (
    <Notice message={text.atRisk}>
      <div class="notice-actions">
        <a class="button" href="#/backup">
          {text.backUp}
        </a>
        <Button onClick={() => changePersistence({ isWarningDismissed: true })}>{text.dismiss}</Button>
      </div>
    </Notice>
  );
}
