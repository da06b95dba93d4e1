import { makePoint, type Point } from '../../gomoku/rules/index.ts';
import { explainAction } from '../../words/match.ts';
import { language } from '../shell/preferences.ts';
import type { Refusal } from './session.ts';
import { NOTATION } from './settings.ts';

export function nameOf(point: Point, size: number): string {
  return makePoint(point, size, NOTATION);
}

export function explain({ error, asked }: Refusal, size: number): string {
  return explainAction(error, { text: asked, size, notation: NOTATION }, language.value);
}
