import type { ComponentChildren, JSX } from 'preact';
import { homeText } from '../../text/home.ts';
import { textOf } from '../shell/preferences.ts';
import { Icon } from '../ui/icon.tsx';
import { GomokuPicture } from './gomoku-picture.tsx';
import { TetrisPicture } from './tetris-picture.tsx';
import { Waveform } from './waveform.tsx';
import './home.css';

export function HomePage(): JSX.Element {
  const text = textOf(homeText);
  return (
    <div class="home">
      <div class="hero">
        <div>
          <h1>{text.headline}</h1>
          <p class="muted">{text.lede}</p>
        </div>
        <Waveform />
      </div>
      <GameChip text={text.tetris} href="#/tetris" picture={<TetrisPicture />}>
        <a class="button" href="#/lab">
          {text.tetris.lab}
        </a>
      </GameChip>
      <GameChip text={text.gomoku} href="#/gomoku?start=easy" picture={<GomokuPicture />}>
        <a class="button" href="#/gomoku?start=choose">
          {text.gomoku.choose}
        </a>
        <div class="game-chip-more">
          <a class="button" href="#/gomoku?start=invite">
            {text.gomoku.invite}
          </a>
          <a class="button" href="#/gomoku?start=join">
            {text.gomoku.join}
          </a>
        </div>
      </GameChip>
    </div>
  );
}

interface GameChipProps {
  readonly text: Omit<(typeof homeText.en)['tetris'], 'lab'>;
  readonly href: string;
  readonly picture: JSX.Element;
  /** Further links, after the one that plays. */
  readonly children?: ComponentChildren;
}

function GameChip({ text, href, picture, children }: GameChipProps): JSX.Element {
  return (
    <article class="game-chip">
      <div class="game-chip-picture" role="img" aria-label={text.picture}>
        {picture}
      </div>
      <div class="game-chip-name">
        <h2>{text.title}</h2>
        <p class="label">{text.kind}</p>
      </div>
      <p class="muted">{text.pitch}</p>
      <dl>
        {text.facts.map(([name, value]) => (
          <div key={name}>
            <dt class="label">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="game-chip-actions">
        <a class="button primary" href={href}>
          {text.play}
          <Icon name="arrow" />
        </a>
        {children}
      </div>
    </article>
  );
}
