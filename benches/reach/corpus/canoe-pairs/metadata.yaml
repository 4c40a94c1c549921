title: Canoe Pairs
timeLimitMs: 1000
