import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { shellText } from '../../text/shell.ts';
import { textOf } from '../shell/preferences.ts';
import { Button } from './controls.tsx';
import { copyFrom } from './copy.ts';
import { Icon } from './icon.tsx';

export function CopyField({ label, value }: { label: string; value: string }): JSX.Element {
  const text = textOf(shellText);
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => setCopied(await copyFrom(field.current as HTMLInputElement));
  return (
    <div class="field copy-field">
      <label class="label" for={id}>
        {label}
      </label>
      <input id={id} ref={field} readOnly value={value} onClick={() => field.current?.select()} />
      <Button aria-live="polite" onClick={copy}>
        <Icon name={isCopied ? 'tick' : 'copy'} />
        {isCopied ? text.copied : text.copy}
      </Button>
    </div>
  );
}
