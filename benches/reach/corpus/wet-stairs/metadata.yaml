title: Wet Stairs
timeLimitMs: 1000
