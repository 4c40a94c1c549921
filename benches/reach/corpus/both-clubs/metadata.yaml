title: Both Clubs
timeLimitMs: 1000
