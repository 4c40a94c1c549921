title: Squeeze the Runs
timeLimitMs: 1000
