import type { JSX } from 'preact';
import { GOALS } from '../../gomoku/analysis/analyse.ts';
import { makePoint, opposite } from '../../gomoku/rules/index.ts';
import { analysisText } from '../../text/gomoku/analysis.ts';
import { gomokuText } from '../../text/gomoku/game.ts';
import { studyText } from '../../text/gomoku/study.ts';
import { textOf } from '../shell/preferences.ts';
import { Button, Choice, Select, Switch } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import { Findings } from './findings.tsx';
import { CLICKS } from './inquiry.ts';
import type { OpenRecord } from './open-record.ts';
import { changeSettings, MOST_LINES, settings } from './view.ts';
import './analysis.css';

const COUNTS = Array.from({ length: MOST_LINES }, (_, index) => index + 1);

export function AnalysisPanel(opened: OpenRecord & { readonly onPlayOn: () => void }): JSX.Element {
  const [text, gomoku] = [textOf(studyText), textOf(gomokuText)];
  const { study, analyst, onPlayOn } = opened;
  const { analyses, lines } = settings.value;
  const opponent = analyst.opponent.value;
  const { position } = study.diagram.value;
  const isIdle = Boolean(position.outcome || study.foul.value || study.unsupportedRule);
  if (opponent) {
    const isWaiting = position.turn === opponent.colour && !position.outcome && !analyst.isComputersTurn;
    return (
      <>
        <p>{text.playing(gomoku.colours[opposite(opponent.colour)], opponent.level)}</p>
        <div class="study-row">
          <Button onClick={() => analyst.playOn(undefined)}>{text.stopPlaying}</Button>
          {isWaiting && <Button onClick={() => analyst.offerTurn()}>{text.moveNow}</Button>}
        </div>
      </>
    );
  }
  return (
    <>
      <div class="study-engine">
        <Switch label={text.engine} checked={analyses} onChange={(isOn) => changeSettings({ analyses: isOn })} />
        <Select
          label={textOf(analysisText).goal}
          options={GOALS}
          value={analyst.inquiry.goal.value}
          nameOf={(goal) => textOf(analysisText).goals[goal]}
          onChange={(goal) => {
            opened.view.pin(undefined);
            analyst.inquiry.goal.value = goal;
            changeSettings({ analyses: true });
          }}
        />
        <Select
          label={text.lines}
          options={COUNTS}
          value={lines}
          onChange={(count) => changeSettings({ lines: count })}
        />
      </div>
      {analyses && !isIdle && (
        <>
          <Findings {...opened} />
          <MoveMarking {...opened} />
        </>
      )}
      <div class="study-row">
        {opened.view.pinned.value ? (
          <Stepper {...opened} />
        ) : (
          <Button disabled={isIdle} onClick={onPlayOn}>
            <Icon name="play" />
            {text.playOn}
          </Button>
        )}
      </div>
    </>
  );
}

/** Leaves moves out of the search, or picks the only ones to search. */
function MoveMarking({ study, analyst: { inquiry } }: OpenRecord): JSX.Element {
  const text = textOf(analysisText);
  const click = inquiry.click.value;
  const { only, excluded = [] } = inquiry.question(1);
  const names = (only ?? excluded).map((point) => makePoint(point, study.record.size)).join(' ');
  return (
    <>
      <div class="study-click">
        <Choice
          label={text.click}
          options={CLICKS}
          value={click}
          nameOf={(name) => text.clicks[name]}
          onChange={(name) => (inquiry.click.value = name)}
        />
      </div>
      {(names || click !== 'play') && (
        <div class="study-verdict">
          <span role="status">
            {names ? (only ? text.onlyThese : text.without)(names) : click !== 'play' && text.clickHints[click]}
          </span>
          {names && (
            <button type="button" class="study-link" onClick={() => inquiry.clear()}>
              {text.allMoves}
            </button>
          )}
        </div>
      )}
    </>
  );
}

function Stepper({ study, view }: OpenRecord): JSX.Element {
  const text = textOf(studyText);
  const { moves = [], count = 0 } = view.pinned.value ?? {};
  return (
    <>
      <Button aria-label={text.lineBack} onClick={() => view.step(-1)}>
        <Icon name="back" />
      </Button>
      <span class="study-count" role="status">
        {makePoint(moves[count - 1], study.record.size)} {count}/{moves.length}
      </span>
      <Button aria-label={text.lineForward} onClick={() => view.step(1)}>
        <Icon name="forward" />
      </Button>
      <Button onClick={() => study.playLine(view.pinnedMoves)}>{text.addLine}</Button>
      <Button aria-label={text.closeLine} onClick={() => view.pin(undefined)}>
        <Icon name="cross" />
      </Button>
    </>
  );
}
