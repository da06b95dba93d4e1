// The search's tuned numbers. Their values are in `search-params.json`. This file is also compiled as TypeScript.

/** Margins are in units of the score, depths in sixteenths of a ply, and gaps in units of the ordering. */
export enum SearchParam {
  RazorBase,
  RazorPerPly,
  RazorPerPlySquared,
  FutilityBase,
  FutilityPerPly,
  FutilityImproving,
  SingularDepth,
  SingularPerPly,
  /** The move limit is in sixteenths of a move. */
  MoveLimitBase,
  MoveLimitPerPly,
  MoveLimitPerPlySquared,
  /** A move's gap is how far it is ordered behind the node's first. */
  GapLimitBase,
  GapLimitPerPly,
  ShortfallBase,
  ShortfallPerPly,
  FourCost,
  DefenceCost,
  ReductionScale,
  ReductionPerGap,
  ReductionNotImproving,
  ReductionExpectingCut,
  ReductionOnPv,
  ReductionOfThreat,
  ReductionOfDelay,
  ReductionOfDefence,
  KillerBonus,
  CounterMoveBonus,
  HistoryWeight,
  CorrectionWeight,
  AspirationWindow,
  Count,
}
