export type { Engine, ThinkOptions } from './engine.ts';
export { LEVELS, type Level, type Limits } from './levels.ts';
export type { Answer, Progress, Score } from './messages.ts';
