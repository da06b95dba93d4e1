import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Form } from './controls.tsx';
import './dialog.css';

interface DialogProps {
  readonly title: string;
  /** Esc was pressed. */
  readonly onCancel: () => void;
  /** Enter was pressed in a field, or a button of type `submit`. */
  readonly onSubmit?: () => void;
  readonly actions: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Modal for as long as it is rendered. Focus starts on the child marked `autofocus`. */
export function Dialog({ title, onCancel, onSubmit, actions, children }: DialogProps): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, unlike removing it, hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={id} onCancel={onCancel}>
      <Form onSubmit={onSubmit}>
        <h2 id={id}>{title}</h2>
        {children}
        <div class="dialog-actions">{actions}</div>
      </Form>
    </dialog>
  );
}
