title: Best Stall Days
timeLimitMs: 1000
