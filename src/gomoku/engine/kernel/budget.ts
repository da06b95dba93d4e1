// How much work a search may do, and its link to the host.

/** The host answers whether to stop. It may also pause the whole search here, to read its messages. */
declare function checkpoint(): bool;

const NODES_BETWEEN_CHECKPOINTS = 1024;

/** Every move made counts as a node. */
export let nodes: i64 = 0;
export let stopped = false;

let nodeLimit: i64 = 0;
let nextCheckpoint: i64 = 0;

export function openBudget(): void {
  nodes = 0;
  stopped = false;
  nodeLimit = i64.MAX_VALUE;
  nextCheckpoint = NODES_BETWEEN_CHECKPOINTS;
}

export function limitNodes(limit: i64): void {
  nodeLimit = limit;
  nextCheckpoint = min(nextCheckpoint, limit);
}

export function countNode(): void {
  nodes++;
}

export function isCheckpointDue(): bool {
  return nodes >= nextCheckpoint;
}

export function passCheckpoint(): void {
  stopped = stopped || nodes >= nodeLimit || checkpoint();
  nextCheckpoint = min(nodes + NODES_BETWEEN_CHECKPOINTS, nodeLimit);
}
