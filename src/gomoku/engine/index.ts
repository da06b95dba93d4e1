export type { Engine } from './engine.ts';
export { LEVELS, type Level, type Limits } from './levels.ts';
export type { Progress, Score } from './messages.ts';
