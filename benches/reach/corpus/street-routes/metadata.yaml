title: Street Routes
timeLimitMs: 1000
