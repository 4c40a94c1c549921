title: Turn the Tile
timeLimitMs: 1000
