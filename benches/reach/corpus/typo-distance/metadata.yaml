title: Typo Distance
timeLimitMs: 1000
