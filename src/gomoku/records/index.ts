export type { Collection, Format, GameSummary } from './collection.ts';
export { ENCODINGS } from './encodings.ts';
export type { Cost, ErrorCode, Place, RecordError, RecordProblem } from './errors.ts';
export { LIMITS, MAX_RECORD_BYTES } from './limits.ts';
export { type MainLine, mainLineOf, makeLine } from './main-line.ts';
export { type ReadOptions, readRecords } from './read.ts';
export { type GameInfo, type GameRecord, recordOfGame, type Scene, sceneAt } from './record.ts';
export { GameTree, type Label, type Move, type NodeId, type Notes, type PackedTree, ROOT, type Setup } from './tree.ts';
export { type Loss, WRITTEN_FORMATS, type Written, type WrittenFormat, writeRecord } from './write.ts';
