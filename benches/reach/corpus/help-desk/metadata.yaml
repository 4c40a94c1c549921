title: Help Desk
timeLimitMs: 1000
