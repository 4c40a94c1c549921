title: Best Branch
timeLimitMs: 1000
