import type { ComponentProps, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './controls.tsx';

/** Opens the system's picker. It names no types of file, since iOS greys out those that it does not know. */
export function FileButton({
  onFile,
  ...attributes
}: { onFile: (file: File) => void } & ComponentProps<typeof Button>): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) onFile(input.files[0]);
    // Or the same file could not be picked twice.
    input.value = '';
  };
  return (
    <>
      <input ref={picker} type="file" hidden onChange={onChange} />
      <Button {...attributes} onClick={() => picker.current?.click()} />
    </>
  );
}
