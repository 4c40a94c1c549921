title: Lamp Light
timeLimitMs: 1000
