title: Prime Lockers
timeLimitMs: 1000
