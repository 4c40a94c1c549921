title: Days Apart
timeLimitMs: 1000
