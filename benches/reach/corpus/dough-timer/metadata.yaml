title: Dough Timer
timeLimitMs: 1000
