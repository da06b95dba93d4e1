import type { JSX } from 'preact';
import { shellText } from '../../text/shell.ts';
import { textOf } from '../shell/preferences.ts';

export default function CircuitPage(): JSX.Element {
  return <h1>{textOf(shellText).pages.lab}</h1>;
}
