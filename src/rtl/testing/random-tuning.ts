/** Makes the simulator learn and compile within some tens of clocks, so that a short run goes through all its loops. */
export function randomTuning(d) {
  const hotEvery = d.pick([3, 8, 20]);
  return {
    hotEvery,
    warmEvery: hotEvery * d.pick([2, 10]),
    firstLesson: d.pick([8, 20, 40]),
    patience: d.pick([20, 200]),
    prune: { nodes: hotEvery === 8 ? 0 : Infinity, depth: 10 },
  };
}
