title: Floor Robot
timeLimitMs: 1000
