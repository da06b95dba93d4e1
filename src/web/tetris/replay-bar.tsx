import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../tetris/play/game.ts';
import { shellText } from '../../text/shell.ts';
import { tetrisText } from '../../text/tetris.ts';
import { tetrisPageText } from '../../text/tetris-page.ts';
import { writeClock } from '../../words/tetris.ts';
import { textOf } from '../shell/preferences.ts';
import { Button } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import { hasModifier, usePageKeys } from '../ui/keys.ts';
import { isForControl } from '../ui/tabbing.ts';
import { exportReplay } from './export-replay.ts';
import { FumenDialog } from './fumen-dialog.tsx';
import { SPEEDS, type Viewer } from './viewer.ts';

const SKIP_MS = 2000;

export function ReplayBar({ viewer, close }: { viewer: Viewer; close: () => void }): JSX.Element {
  const text = textOf(tetrisPageText);
  const [fumenOf, setFumenOf] = useState<Game>();
  const isPlaying = viewer.isPlaying.value;
  const keys: Readonly<Record<string, (() => void) | undefined>> = {
    Space: () => viewer.setPlaying(!isPlaying),
    ArrowLeft: () => viewer.seek(viewer.position.value - SKIP_MS),
    ArrowRight: () => viewer.seek(viewer.position.value + SKIP_MS),
    Escape: close,
  };
  usePageKeys((event) => {
    const act = keys[event.code];
    if (!act || hasModifier(event) || isForControl(event)) return;
    event.preventDefault();
    act();
  });
  useLayoutEffect(() => {
    const pause = (): void => viewer.setPlaying(false);
    document.addEventListener('visibilitychange', pause);
    return () => document.removeEventListener('visibilitychange', pause);
  }, [viewer]);
  const showFumen = (): void => {
    viewer.setPlaying(false);
    setFumenOf(viewer.playback.game.clone());
  };
  return (
    <section class="tetris-bar replay-bar" aria-label={text.replay}>
      <Button primary aria-label={isPlaying ? textOf(tetrisText).actions.pause : text.play} onClick={keys.Space}>
        <Icon name={isPlaying ? 'pause' : 'play'} />
      </Button>
      <Position viewer={viewer} />
      <select
        class="select"
        aria-label={text.speed}
        value={viewer.speed.value}
        onChange={(event) => (viewer.speed.value = Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <Button onClick={() => exportReplay(viewer.replay)}>{text.export}</Button>
      <Button onClick={showFumen}>Fumen</Button>
      <Button onClick={close}>{textOf(shellText).close}</Button>
      {fumenOf && <FumenDialog game={fumenOf} close={() => setFumenOf(undefined)} />}
    </section>
  );
}

function Position({ viewer }: { viewer: Viewer }): JSX.Element {
  const position = viewer.position.value;
  return (
    <div class="replay-position">
      <input
        type="range"
        aria-label={textOf(tetrisPageText).position}
        aria-valuetext={writeClock(position, 0)}
        max={viewer.replay.duration}
        value={position}
        onInput={(event) => viewer.seek(event.currentTarget.valueAsNumber)}
      />
      <span>
        {writeClock(position, 0)}/{writeClock(viewer.replay.duration, 0)}
      </span>
    </div>
  );
}
