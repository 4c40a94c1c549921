title: Cable Plan
timeLimitMs: 1000
