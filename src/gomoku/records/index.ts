export type { Collection, GameSummary } from './collection.ts';
export type { RecordError, RecordProblem } from './errors.ts';
export { LIMITS, MAX_RECORD_BYTES } from './limits.ts';
export { mainLineOf } from './main-line.ts';
export { readRecords } from './read.ts';
export { diagramAt, type GameRecord, recordOfGame } from './record.ts';
export { type Ruling, rulingOf } from './ruling.ts';
export { GameTree, type NodeId, ROOT } from './tree.ts';
export { WRITTEN_FORMATS, writeRecord } from './write.ts';
