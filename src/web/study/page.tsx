import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { RULES, type Rule } from '../../gomoku/rules/index.ts';
import { gomokuText } from '../../text/gomoku.ts';
import { shellText } from '../../text/shell.ts';
import { studyText } from '../../text/study.ts';
import { explainRecordError } from '../../words/records.ts';
import { FailureNotice } from '../gomoku/failure-notice.tsx';
import { language, textOf } from '../shell/preferences.ts';
import { storageProblem } from '../storage.ts';
import { Button, Choice, Notice } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import { SILENCE_SECONDS } from '../worker-link.ts';
import { AnalysisPanel } from './analysis-panel.tsx';
import { StudyBoard } from './board.tsx';
import { abandonClerk, isClerkSilent } from './clerk.ts';
import { Desk, type Sheet, type Trouble } from './desk.ts';
import { DIALOGS } from './dialogs.tsx';
import { EditPanel } from './edit-panel.tsx';
import { GamesPanel, titleOf } from './games-panel.tsx';
import { useAddress, useDropAndPaste } from './intake.ts';
import { Navigation } from './navigation.tsx';
import { Notes } from './notes.tsx';
import { ReviewPanel } from './review-panel.tsx';
import { changeSettings, settings, TABS, tab } from './view.ts';
import './page.css';

/** It outlives the page, so that a look at another one loses nothing. */
const desk = new Desk();
document.addEventListener('visibilitychange', () => desk.autosave?.flush());
addEventListener('beforeunload', (event) => {
  desk.autosave?.flush();
  if (desk.autosave?.isBehind) event.preventDefault();
});

type DialogName = keyof typeof DIALOGS;

export default function StudyPage(): JSX.Element {
  const text = textOf(studyText);
  const sheet = desk.sheet.value;
  const { analyst } = sheet;
  const [dialog, setDialog] = useState<DialogName>();
  const OpenDialog = dialog && DIALOGS[dialog];
  const isOver = useDropAndPaste(desk);
  useAddress(desk);
  useEffect(
    () => analyst.run(() => (tab.value === 'analysis' && settings.value.analyses ? settings.value.lines : 0)),
    [analyst],
  );

  useEffect(() => analyst.endRetry(), [tab.value]);

  // A file of many games, or one with faults, is of no use without its list.
  const file = desk.file.value;
  useEffect(() => {
    if (file && (file.count > 1 || file.problems.length > 0)) tab.value = 'games';
  }, [file?.file]);

  return (
    <div class="study" data-drop={isOver ? text.dropHere : undefined}>
      <h1 class="visually-hidden">{textOf(shellText).pages.study}</h1>
      <div class="study-head">
        <Toolbar open={setDialog} />
        <Notices sheet={sheet} />
        <Heading {...sheet} />
      </div>
      <div class="study-main">
        <StudyBoard key={sheet.study.record.size} {...sheet} />
        <Navigation {...sheet} />
      </div>
      <div class="study-side">
        <section class="panel study-tools" aria-label={text.tabs[tab.value]}>
          <Choice
            label={text.tabsLabel}
            hidesLabel
            options={TABS}
            value={tab.value}
            nameOf={(name) => text.tabs[name]}
            onChange={(name) => (tab.value = name)}
          />
          {tab.value === 'analysis' && <AnalysisPanel {...sheet} onPlayOn={() => setDialog('playOn')} />}
          {tab.value === 'review' && <ReviewPanel {...sheet} />}
          {tab.value === 'edit' && <EditPanel {...sheet} />}
          {tab.value === 'games' && <GamesPanel desk={desk} />}
        </section>
        <Notes {...sheet} />
      </div>
      {OpenDialog && <OpenDialog desk={desk} close={() => setDialog(undefined)} />}
    </div>
  );
}

function Toolbar({ open }: { open: (dialog: DialogName) => void }): JSX.Element {
  const text = textOf(studyText);
  const picker = useRef<HTMLInputElement>(null);
  const onPicked = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) desk.openFile(input.files[0]);
    // Or the same file could not be picked twice.
    input.value = '';
  };
  return (
    <div class="study-toolbar">
      <input ref={picker} type="file" hidden onChange={onPicked} />
      <Button title={text.openHint} onClick={() => picker.current?.click()}>
        <Icon name="folder" />
        {text.open}
      </Button>
      <Button onClick={() => open('paste')}>
        <Icon name="copy" />
        {text.paste}
      </Button>
      <Button onClick={() => open('new')}>
        <Icon name="plus" />
        {text.new}
      </Button>
      <Button onClick={() => open('share')}>
        <Icon name="share" />
        {text.share}
      </Button>
    </div>
  );
}

function explain(trouble: Trouble): string {
  const text = textOf(studyText);
  if (trouble.code === 'record')
    return text.cannotOpen(trouble.name, explainRecordError(trouble.error, language.value));
  if (trouble.code === 'worker-died') return text.workerDied;
  if (trouble.code === 'failed') return text.failed(trouble.cause);
  return trouble.code === 'bad-link' ? text.badLink(trouble.key) : text.notKept;
}

function Notices({ sheet: { analyst } }: { sheet: Sheet }): JSX.Element {
  return (
    <>
      {isClerkSilent() && (
        <Notice message={textOf(studyText).workerSilent(SILENCE_SECONDS)}>
          <Button onClick={abandonClerk}>{textOf(studyText).stopWaiting}</Button>
        </Notice>
      )}
      {desk.trouble.value && (
        <Notice message={explain(desk.trouble.value)}>
          <Button onClick={() => (desk.trouble.value = undefined)}>{textOf(shellText).dismiss}</Button>
        </Notice>
      )}
      <FailureNotice computer={analyst.computer} />
    </>
  );
}

function Heading({ study }: Sheet): JSX.Element {
  const [text, gomoku] = [textOf(studyText), textOf(gomokuText)];
  const { info } = study.record;
  const opening = desk.opening.value;
  const title = titleOf(info);
  const chooseRule = (rule: Rule): void => {
    study.rule.value = rule;
    changeSettings({ rule });
  };
  const details = [info.result, info.event, info.round, info.date, info.ruleName, !study.namesItsRule && text.noRule]
    .filter(Boolean)
    .join(' · ');
  return (
    <div class="study-heading">
      <div role="status">
        <h2>{opening ? text.opening(opening) : (title ?? text.untitled)}</h2>
        <p class="muted">
          {details ||
            (desk.query.value.startsWith('game=') && !storageProblem.value ? text.isKept : !title && text.dropHint)}
        </p>
      </div>
      <select
        class="select"
        aria-label={gomoku.rule}
        value={study.rule.value}
        onChange={(event) => chooseRule(event.currentTarget.value as Rule)}
      >
        {RULES.map((rule) => (
          <option key={rule} value={rule}>
            {gomoku.rules[rule]}
          </option>
        ))}
      </select>
    </div>
  );
}
