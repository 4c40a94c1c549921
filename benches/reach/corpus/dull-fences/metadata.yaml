title: Dull Fences
timeLimitMs: 1000
