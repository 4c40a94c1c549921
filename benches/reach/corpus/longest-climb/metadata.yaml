title: Longest Climb
timeLimitMs: 1000
