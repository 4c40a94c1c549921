title: Plate Pile
timeLimitMs: 1000
