title: Number Coil
timeLimitMs: 1000
