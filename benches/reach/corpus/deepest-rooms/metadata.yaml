title: Deepest Rooms
timeLimitMs: 1000
