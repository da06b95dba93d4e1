/** Each goal's flag, and the name that Commander gives its value. */
export const GOAL_FLAGS = [
  { goal: 'defences', flag: '--defences', name: 'defences' },
  { goal: 'even', flag: '--even', name: 'even' },
  { goal: 'even-pair', flag: '--even-pair', name: 'evenPair' },
  { goal: 'fours', flag: '--fours', name: 'fours' },
  { goal: 'threats', flag: '--long-win', name: 'longWin' },
] as const;
