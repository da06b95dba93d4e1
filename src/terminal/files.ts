// The user's own files: where they are, how they are written, and their troubles in words.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';
import { filesText } from '../text/files.ts';
import type { Language } from '../text/language.ts';
import { terminalText } from '../text/terminal.ts';

export const USER_FOLDERS = envPaths('stonefall', { suffix: '' });

export interface FileProblem {
  readonly kind: 'damaged' | 'newer' | 'unreadable' | 'unwritable';
  readonly path: string;
  /** The field at fault, the later version, or the system's code for the error. */
  readonly detail: string;
}

/** Whole or not at all, making its folder if need be. */
export function replaceFile(path: string, text: string, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, text, { mode });
}

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}

export function explainSystemError(code: string, language: Language): string {
  const causes: Partial<Record<string, string>> = filesText[language].causes;
  return causes[code] ?? code;
}

export function explainFileProblem({ kind, path, detail }: FileProblem, language: Language): string {
  const isSystemError = kind === 'unreadable' || kind === 'unwritable';
  return terminalText[language].fileProblems[kind](path, isSystemError ? explainSystemError(detail, language) : detail);
}
