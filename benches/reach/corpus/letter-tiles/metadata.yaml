title: Letter Tiles
timeLimitMs: 1000
