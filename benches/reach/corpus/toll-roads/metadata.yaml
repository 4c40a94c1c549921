title: Toll Roads
timeLimitMs: 1000
