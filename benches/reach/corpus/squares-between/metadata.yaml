title: Squares Between
timeLimitMs: 1000
