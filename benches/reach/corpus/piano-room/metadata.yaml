title: Piano Room
timeLimitMs: 1000
