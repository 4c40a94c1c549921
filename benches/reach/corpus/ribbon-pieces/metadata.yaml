title: Ribbon Pieces
timeLimitMs: 1000
